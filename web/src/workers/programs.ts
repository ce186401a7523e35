// The languages that the engine's worker can run, and a program of one as the engine wants it.

import type { Mode, Submission } from "../../generated/engine";
import { Unsupported } from "../runtimes/errors";
import { moduleAddress, type OwnFiles, type Runtime } from "../runtimes/protocol";
import type { PythonParts, PythonSetup } from "../runtimes/python/parts";
import { type NextStart, Runner, SandboxPool } from "../runtimes/runner";
import { unpackBytes, unpackText } from "../unpack";

export class Programs {
  private readonly pools: Partial<Record<Runtime, SandboxPool>> = {};

  constructor(private readonly lacks: string) {}

  /** This method and the next each give the version of their language. */
  async preparePython(parts: PythonParts): Promise<string> {
    const [worker, loader, module, lock, wasm, library] = await Promise.all([
      unpackText(parts.worker),
      unpackText(parts.loader),
      unpackText(parts.module),
      unpackText(parts.lock),
      unpackBytes(parts.wasm).then((bytes) => WebAssembly.compile(bytes)),
      unpackBytes(parts.library).then((bytes) => new Uint8Array(bytes)),
    ]);
    return this.prepare("python", worker, { loader, module, lock, wasm, library } satisfies PythonSetup);
  }

  prepare(runtime: Runtime, code: string, setup?: object): Promise<string> {
    return (this.pools[runtime] = new SandboxPool(runtime, moduleAddress(code, runtime), setup)).ready;
  }

  launch(
    runtime: Runtime,
    files: OwnFiles,
    modes: Mode[],
    next: NextStart,
    tell: (progress: string) => void,
  ): Submission & { end(): void } {
    const pool = this.pools[runtime];
    if (!pool) throw new Error(`${runtime} was not prepared`);
    const runner = new Runner(pool, files, next);
    const explain = (error: unknown): never => {
      throw error instanceof Unsupported ? new Unsupported(this.lacks + error.message) : error;
    };
    return {
      modes: runtime === "python" ? modes : ["plain"],
      run: (source, order) => runner.run(source, order).catch(explain),
      tell,
      end: () => runner.end(),
    };
  }
}

export const ALL_MODES: Mode[] = ["plain", "traced", "repair"];
