// Runs before any dependency's install script. Only the settings of whoever installs can tell those what to leave
// out, so this changes their defaults.
const { existsSync, readFileSync, rmSync, writeFileSync } = require("node:fs");
const { join } = require("node:path");

function amend(file, change) {
  const path = module.paths.map((folder) => join(folder, file)).find(existsSync);
  if (!path) return;
  const changed = change(readFileSync(path, "utf8"));
  // A new file, since the old one may be a hard link into a package store.
  rmSync(path);
  writeFileSync(path, changed);
}

// It would fetch hundreds of megabytes of CUDA libraries that Skillet never loads, and fail the whole install where it
// cannot. Setting ONNXRUNTIME_NODE_INSTALL still overrides this.
const SKIP = 'process.env.npm_config_onnxruntime_node_install ||= "skip";\n';
amend("onnxruntime-node/script/install.js", (script) => SKIP + script.replace(SKIP, ""));

// It would fetch and compile llama.cpp where no prebuilt binary suits.
amend("node-llama-cpp/package.json", (text) => {
  const manifest = JSON.parse(text);
  return JSON.stringify({ ...manifest, config: { ...manifest.config, nodeLlamaCppPostinstall: "skip" } }, null, 2);
});
