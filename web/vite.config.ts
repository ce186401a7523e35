// Everything goes into index.html, since a page opened as a file can load nothing beside it.

import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { build, defineConfig, type Plugin, type Rollup } from "vite";
import { viteSingleFile } from "vite-plugin-singlefile";

/** `file?script` is a worker's whole code as text, and `file?packed` a file gzipped, in base64. */
function embed(): Plugin {
  return {
    name: "embed",
    enforce: "pre",
    async load(id) {
      const [entry = "", query] = id.split("?");
      const exported = (text: string) => `export default ${JSON.stringify(text)}`;
      if (query === "packed") return exported(gzipSync(readFileSync(entry), { level: 9 }).toString("base64"));
      if (query !== "script") return null;
      const [bundle] = (await build({
        configFile: false,
        logLevel: "warn",
        plugins: [embed()],
        build: { write: false, lib: { entry, formats: ["iife"], name: "worker" } },
      })) as [Rollup.RollupOutput];
      return exported(bundle.output[0].code);
    },
  };
}

const PYODIDE = [
  "pyodide.mjs",
  "pyodide.asm.mjs",
  "pyodide.asm.wasm",
  "pyodide-lock.json",
  "python_stdlib.zip",
];

const copyPyodide: Plugin = {
  name: "copy-pyodide",
  enforce: "post",
  generateBundle() {
    for (const name of [...PYODIDE, "package.json"]) {
      const source = readFileSync(`node_modules/pyodide/${name}`);
      this.emitFile({ type: "asset", fileName: `pyodide/${name}`, source });
    }
  },
};

export default defineConfig({
  plugins: [embed(), viteSingleFile(), copyPyodide],
  build: { modulePreload: false },
});
