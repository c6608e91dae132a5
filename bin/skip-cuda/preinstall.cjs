// Runs before any dependency's install script. onnxruntime-node's would fetch hundreds of megabytes of CUDA libraries
// that Skillet never loads, and fail the whole install where it cannot. Only the settings of whoever installs can
// tell it not to, so this changes its default. Setting ONNXRUNTIME_NODE_INSTALL still overrides that.
const { readFileSync, rmSync, writeFileSync } = require("node:fs");

const SKIP = 'process.env.npm_config_onnxruntime_node_install ||= "skip";\n';
const path = require.resolve("onnxruntime-node/script/install.js");
const script = readFileSync(path, "utf8");
if (!script.startsWith(SKIP)) {
  // A new file, since the old one may be a hard link into a package store.
  rmSync(path);
  writeFileSync(path, SKIP + script);
}
