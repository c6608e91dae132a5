// Node runs TypeScript anywhere but under node_modules, which is where an installed Skillet lives.
const { readFileSync } = require("node:fs");
const { registerHooks, stripTypeScriptTypes } = require("node:module");

if (__dirname.includes("/node_modules/")) {
  registerHooks({
    load(url, context, next) {
      if (!url.endsWith(".ts")) return next(url, context);
      return { format: "module", source: stripTypeScriptTypes(readFileSync(new URL(url), "utf8")), shortCircuit: true };
    },
  });
}
