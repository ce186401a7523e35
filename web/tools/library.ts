// Python's standard library, with the modules that every start needs already compiled.

import { loadPyodide } from "pyodide";
import { IMPORT_COMMON_MODULES } from "../src/runtimes/python/parts.ts";
import { pyodideFile } from "./pyodide.ts";

/** To compile these took four fifths of a start. Their sources stay, for tracebacks. */
const ADD_COMPILED = `
import marshal, sys, zipfile, importlib.util
UNCHECKED = (1).to_bytes(4, "little") + bytes(8)
with zipfile.ZipFile("/tmp/library.zip", "a", zipfile.ZIP_DEFLATED) as library:
    for path in paths:
        name = path.partition(".zip/")[2]
        code = compile(library.read(name), path, "exec", dont_inherit=True)
        library.writestr(zipfile.ZipInfo(name + "c"), importlib.util.MAGIC_NUMBER + UNCHECKED + marshal.dumps(code), zipfile.ZIP_DEFLATED)
`;
const LIST_LOADED = `
import sys
specs = [getattr(module, "__spec__", None) for module in list(sys.modules.values())]
paths = sorted({spec.origin for spec in specs if spec and ".zip/" in (spec.origin or "")})
`;

export async function library(): Promise<Uint8Array> {
  const pyodide = await loadPyodide();
  pyodide.FS.writeFile("/tmp/library.zip", pyodideFile("python_stdlib.zip"));
  for (const code of [IMPORT_COMMON_MODULES, LIST_LOADED, ADD_COMPILED]) pyodide.runPython(code);
  return pyodide.FS.readFile("/tmp/library.zip");
}
