// The package's .ts files had their types stripped when it was built, which spares each process that work.
const { readFileSync } = require("node:fs");

require("node:module").registerHooks({
  load: (url, context, next) =>
    url.endsWith(".ts")
      ? { format: "module", source: readFileSync(new URL(url), "utf8"), shortCircuit: true }
      : next(url, context),
});
