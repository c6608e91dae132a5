import { writeFileSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { brotliCompressSync, gzipSync } from "node:zlib";
import { defineConfig, type Plugin } from "vite";

const root = join(import.meta.dirname, "src/page");

/** Compresses once here, so that a speaker never spends its processor on it. */
const precompress: Plugin = {
  name: "precompress",
  async writeBundle({ dir }, bundle) {
    for (const name of Object.keys(bundle)) {
      const path = join(dir!, name);
      const bytes = await readFile(path);
      writeFileSync(`${path}.br`, brotliCompressSync(bytes));
      writeFileSync(`${path}.gz`, gzipSync(bytes, { level: 9 }));
    }
  },
};

export default defineConfig({
  root,
  plugins: [precompress],
  build: {
    outDir: join(import.meta.dirname, "dist/page"),
    emptyOutDir: true,
    license: { fileName: "licences.md" },
    rolldownOptions: { input: ["index.html", "setup/index.html"].map((page) => join(root, page)) },
    // The content security policy takes no script from a data: address.
    assetsInlineLimit: 0,
    modulePreload: { polyfill: false },
    // A kitchen tablet is often an old one.
    target: ["safari16", "chrome105", "firefox125"],
  },
});
