// Writes index.html, python.js beside it, and euclid.html, which is the two in one.

import { createHash } from "node:crypto";
import { readFileSync, writeFileSync } from "node:fs";

import { defineConfig, type Plugin } from "vite";
import { viteSingleFile } from "vite-plugin-singlefile";
import { pythonScript } from "./src/runtimes/python/parts.ts";
import { library } from "./tools/library.ts";
import { bundle, embed, pack } from "./tools/packing.ts";
import { pyodideFile, trimmedPyodide } from "./tools/pyodide.ts";

/** As in index.html. It is no secret: it tells the page's own scripts from a worker's. */
const NONCE = "euclid";
const SOLUTIONS = {
  Python: "submission.py",
  "C++": "submission.cpp",
  Java: "Main.java",
  Rust: "submission.rs",
};

const { glue, wasm } = trimmedPyodide();
const python = pythonScript({
  worker: pack(await bundle("src/runtimes/python/worker.ts", "es")),
  loader: pack(pyodideFile("pyodide.mjs")),
  module: pack(glue),
  lock: pack(pyodideFile("pyodide-lock.json")),
  wasm: pack(wasm),
  library: pack(await library()),
  licences: pack(readFileSync("generated/notices.txt")),
});

/** They stand apart from the code, so that a copy for students can leave them out. */
const solutions: Plugin = {
  name: "solutions",
  transformIndexHtml() {
    const read = ([name, file]: [string, string]) => [name, readFileSync(`../examples/${file}`, "utf8")];
    const children = JSON.stringify(Object.entries(SOLUTIONS).map(read)).replaceAll("<", "\\u003c");
    return [
      { tag: "script", attrs: { type: "application/json", id: "solutions" }, children, injectTo: "head" },
    ];
  },
};

const withPython: Plugin = {
  name: "with-python",
  closeBundle() {
    const page = readFileSync("dist/index.html", "utf8");
    const end = page.lastIndexOf("</body>");
    const script = `<script nonce="${NONCE}">${python}</script>`;
    writeFileSync("dist/euclid.html", page.slice(0, end) + script + page.slice(end));
    writeFileSync("dist/python.js", python);
    writeFileSync("dist/LICENSES.txt", readFileSync("generated/notices.txt"));
  },
};

const edition = (code: string) =>
  JSON.stringify(createHash("sha256").update(code).digest("hex").slice(0, 12));

export default defineConfig({
  plugins: [embed, solutions, viteSingleFile(), withPython],
  html: { cspNonce: NONCE },
  define: {
    PYTHON_EDITION: edition(python),
    RUNTIMES_EDITION: edition(
      python +
        (await bundle("src/runtimes/javascript/worker.ts", "es")) +
        readFileSync("src/runtimes/runner.ts", "utf8"),
    ),
  },
  build: { modulePreload: false },
});
