// Node runs TypeScript anywhere but under node_modules, which is where an installed Skillet lives.
const { readFileSync, renameSync, writeFileSync } = require("node:fs");
const { getCompileCacheDir, registerHooks, stripTypeScriptTypes } = require("node:module");

/** Kept beside Node's own compiled code, as stripping is a third of a short command's time. */
function stripped(url) {
  const { hash } = require("node:crypto");
  const source = readFileSync(new URL(url), "utf8");
  const folder = getCompileCacheDir();
  if (!folder) return stripTypeScriptTypes(source);
  const path = `${folder}/stripped-${hash("sha1", url)}`;
  // At the end, so that it also shows that the copy is whole.
  const seal = `\n// ${hash("sha1", source)}`;
  try {
    const kept = readFileSync(path, "utf8");
    if (kept.endsWith(seal)) return kept;
  } catch {
    // There is no copy yet.
  }
  const fresh = stripTypeScriptTypes(source) + seal;
  try {
    writeFileSync(`${path}.${process.pid}`, fresh);
    renameSync(`${path}.${process.pid}`, path);
  } catch {
    // The cache is full or read-only.
  }
  return fresh;
}

if (__dirname.includes("/node_modules/")) {
  registerHooks({
    load: (url, context, next) =>
      url.endsWith(".ts") ? { format: "module", source: stripped(url), shortCircuit: true } : next(url, context),
  });
}
