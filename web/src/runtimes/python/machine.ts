// Pyodide as a machine whose memory can be saved and put back, so that no run leaves a trace.

import type * as Pyodide from "pyodide";
import { moduleAddress } from "../protocol";
import { SCRATCH } from "./files";
import harness from "./harness.py?raw";
import { IMPORT_COMMON_MODULES, type Memory, type PythonSetup, type Snapshot } from "./parts";

/** The used parts of Pyodide's Emscripten module. Its own calls would give up on a halted Python. */
interface Core {
  HEAPU8: Uint8Array;
  stackSave(): number;
  stackRestore(pointer: number): void;
  stringToNewUTF8(text: string): number;
  _PyRun_SimpleString(code: number): number;
  _emscripten_stack_get_end(): number;
  _sbrk(change: number): number;
}

/** Pyodide fetches its library and its WebAssembly from this address, and is answered from memory. */
const HOME = "https://python.invalid/";

/** Python calls this very often. It returns the number of a signal, or 0. A worker has only one Python. */
let pollSignal = () => 0;

export class Machine {
  private constructor(
    readonly pyodide: Pyodide.PyodideAPI,
    private readonly core: Core,
    /** A snapshot for the next worker to start from, if this worker had none. */
    readonly firstSnapshot: Snapshot | undefined,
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
      load("module") as Promise<{ default: (settings: unknown) => Promise<Core> }>,
    ]);
    const { wasm, snapshot } = setup;
    globalThis.fetch = (address) =>
      Promise.resolve(new Response(new Request(address).url.endsWith(".zip") ? setup.library : null));
    // Every worker shares one compiled module, so Python is compiled and optimized only once.
    WebAssembly.instantiateStreaming = async (_, imports = {}) => ({
      module: wasm,
      instance: await WebAssembly.instantiate(wasm, withDirectSignalPoll(withoutOpenGl(imports))),
    });
    const create = async (settings: unknown) => {
      const core = await module.default(settings);
      if (snapshot) write(snapshot.memory, core);
      return core;
    };
    const pyodide = await loader.loadPyodide({
      indexURL: HOME,
      createPyodideModule: create as unknown as Pyodide.PyodideConfig["createPyodideModule"],
      lockFileContents: setup.lock,
      jsglobals: {},
      env: { HOME: SCRATCH, USER: "student", LOGNAME: "student" },
      ...(snapshot ? { _loadSnapshot: snapshot.header } : { _makeSnapshot: true }),
    });
    const inner = pyodide as unknown as { _module: Core; makeMemorySnapshot(): Uint8Array };
    const core = inner._module;
    if (snapshot) return new Machine(pyodide, core, undefined);
    pyodide.runPython(IMPORT_COMMON_MODULES);
    pyodide.FS.writeFile("/tmp/harness.py", harness);
    pyodide.runPython('import sys; sys.path.append("/tmp"); import harness; sys.path.pop()');
    // Pyodide's snapshot is a header and then the whole memory, of which more than half is unused.
    const header = inner.makeMemorySnapshot().slice(0, -core.HEAPU8.length);
    return new Machine(pyodide, core, { header, memory: read(core) });
  }

  /** The interrupt buffer only turns polling on. Writing to it would need shared memory, which a static host lacks. */
  takeSignalsFrom(poll: () => number): void {
    pollSignal = poll;
    this.pyodide.setInterruptBuffer(new Int32Array(1));
  }

  /** Whatever a device throws passes out of here, and leaves Python to be restored. */
  call(code: string): "done" | "failed" {
    return this.core._PyRun_SimpleString(this.core.stringToNewUTF8(code)) === 0 ? "done" : "failed";
  }

  /** All that Python has asked for so far. */
  bytesUsed(): number {
    return this.core._sbrk(0) >>> 0;
  }

  save(): Memory {
    return read(this.core);
  }

  restore(memory: Memory): void {
    write(memory, this.core);
  }
}

/** Pyodide's own poll reads the interrupt buffer, which is slower than a call to `pollSignal`. */
function withDirectSignalPoll(imports: WebAssembly.Imports): WebAssembly.Imports {
  const env = Object.assign(imports.env ?? {}, { _Py_CheckEmscriptenSignals_Helper: () => pollSignal() });
  return { ...imports, env };
}

/** Gives each OpenGL function a null address. They are slow to link, and Python calls none of them. */
function withoutOpenGl(imports: WebAssembly.Imports): WebAssembly.Imports {
  const nullPointer = new WebAssembly.Global({ value: "i32", mutable: true }, 0);
  const addressOf = (_: unknown, name: string) =>
    name.startsWith("emscripten_gl") ? nullPointer : imports["GOT.func"]?.[name];
  return { ...imports, "GOT.func": new Proxy<WebAssembly.ModuleImports>({}, { get: addressOf }) };
}

/** The stack lies between the static data and the heap, and grows down. Its free part is left out. */
function read(core: Core): Memory {
  const stack = core.stackSave();
  const low = core.HEAPU8.slice(0, core._emscripten_stack_get_end());
  return { low, stack, high: core.HEAPU8.slice(stack, core._sbrk(0) >>> 0) };
}

function write({ low, stack, high }: Memory, core: Core): void {
  core.HEAPU8.set(low);
  core.HEAPU8.set(high, stack);
  core.stackRestore(stack);
}
