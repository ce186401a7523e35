// Pyodide as a machine whose memory can be saved and put back, so that no run leaves a trace.

import type * as Pyodide from "pyodide";
import { moduleAddress } from "../protocol";
import { SCRATCH } from "./files";
import { IMPORT_COMMON_MODULES, type PythonSetup } from "./parts";

/** The used parts of Pyodide's Emscripten module. Its own calls would give up on a halted Python. */
interface Core {
  HEAPU8: Uint8Array;
  stackSave(): number;
  stackRestore(pointer: number): void;
  stringToNewUTF8(text: string): number;
  _PyRun_SimpleString(code: number): number;
  _sbrk(change: number): number;
}

export interface Snapshot {
  memory: Uint8Array;
  stack: number;
}

/** Pyodide fetches two of its files by this address, and is answered from memory. */
const HOME = "https://python.invalid/";

export class Machine {
  private constructor(
    readonly pyodide: Pyodide.PyodideAPI,
    private readonly core: Core,
    /** A snapshot for the next worker to start from, if this worker had none. */
    readonly firstSnapshot: Uint8Array | undefined,
  ) {}

  static async start(setup: PythonSetup): Promise<Machine> {
    // Pyodide's code is over a megabyte, which is much quicker to load as a blob than as an address.
    // WebKit refuses a blob in a worker that has no origin.
    const load = (name: "loader" | "module"): Promise<unknown> =>
      import(
        /* @vite-ignore */ URL.createObjectURL(new Blob([setup[name]], { type: "text/javascript" }))
      ).catch(() => import(/* @vite-ignore */ moduleAddress(setup[name], name)));
    const [loader, module] = await Promise.all([
      load("loader") as Promise<typeof Pyodide>,
      load("module") as Promise<{ default: Pyodide.PyodideConfig["createPyodideModule"] }>,
    ]);
    globalThis.fetch = (address) => {
      const isWasm = new Request(address).url.endsWith(".wasm");
      const headers = { "Content-Type": isWasm ? "application/wasm" : "application/zip" };
      return Promise.resolve(new Response(isWasm ? setup.wasm : setup.library, { headers }));
    };
    const pyodide = await loader.loadPyodide({
      indexURL: HOME,
      createPyodideModule: module.default,
      lockFileContents: setup.lock,
      jsglobals: {},
      env: { HOME: SCRATCH, USER: "student", LOGNAME: "student" },
      ...(setup.snapshot ? { _loadSnapshot: setup.snapshot } : { _makeSnapshot: true }),
    });
    const inner = pyodide as unknown as { _module: Core; makeMemorySnapshot(): Uint8Array };
    if (setup.snapshot) return new Machine(pyodide, inner._module, undefined);
    pyodide.runPython(IMPORT_COMMON_MODULES);
    return new Machine(pyodide, inner._module, inner.makeMemorySnapshot());
  }

  /** Whatever a device throws passes out of here, and leaves Python to be restored. */
  call(code: string): "done" | "failed" {
    return this.core._PyRun_SimpleString(this.core.stringToNewUTF8(code)) === 0 ? "done" : "failed";
  }

  /** All that Python has asked for so far. */
  bytesUsed(): number {
    return this.core._sbrk(0) >>> 0;
  }

  save(): Snapshot {
    return { memory: this.core.HEAPU8.slice(0, this.bytesUsed()), stack: this.core.stackSave() };
  }

  restore({ memory, stack }: Snapshot): void {
    this.core.HEAPU8.set(memory);
    this.core.stackRestore(stack);
  }
}
