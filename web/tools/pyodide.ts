// Pyodide without the exports that only extension modules use, since the page loads none.
//
// Pyodide links over 8,000 C functions whenever it starts, and the page starts it for each student.

import { readFileSync } from "node:fs";
import { exportingOnly } from "./wasm.ts";

/** How Emscripten's glue code names a function: `_name=Module["_name"]=wasmExports["name"];` */
const ASSIGNMENT = /(?<=[{;])(_[\w$]+)=Module\["\1"\]=wasmExports\["([\w$]+)"\];/g;
/** One of a list of variables: `var _first,_name,_last;` */
const DECLARATION = /,(_[\w$]+)(?=[,;])/g;

export const pyodideFile = (name: string) => readFileSync(`node_modules/pyodide/${name}`);
const wordsOf = (code: string) => code.match(/[\w$]+/g) ?? [];

/** Removes each function that neither the rest of the glue code nor `callers` mention. */
function trimGlue(glue: string, callers: string): string {
  const mentions = new Map<string, number>();
  for (const word of wordsOf(glue.replace(ASSIGNMENT, "") + callers)) {
    mentions.set(word, (mentions.get(word) ?? 0) + 1);
  }
  const unused = new Set<string>();
  for (const [, variable = "", name = ""] of glue.matchAll(ASSIGNMENT)) {
    // The one mention is the variable's declaration.
    if (mentions.get(variable) === 1 && !mentions.has(name)) unused.add(variable);
  }
  const dropIfUnused = (text: string, variable: string) => (unused.has(variable) ? "" : text);
  return glue.replace(ASSIGNMENT, dropIfUnused).replace(DECLARATION, dropIfUnused);
}

export function trimmedPyodide(): { glue: string; wasm: Buffer } {
  const callers = [pyodideFile("pyodide.mjs"), readFileSync("src/runtimes/python/machine.ts")].join("\n");
  const glue = trimGlue(pyodideFile("pyodide.asm.mjs").toString(), callers);
  return { glue, wasm: exportingOnly(new Set(wordsOf(glue)), pyodideFile("pyodide.asm.wasm")) };
}
