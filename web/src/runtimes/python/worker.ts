// Holds one Python, and runs programs in it as if each had a new one.

import type { Crash, Ending } from "../../../generated/engine";
import tracer from "../../../../src/check/run/tracer.py?raw";
import { Output } from "../output";
import { endingOf, type Serve, type Task, type TaskNews, type Tell } from "../protocol";
import { type Device, Files } from "./files";
import harness from "./harness.py?raw";
import { Machine, type Snapshot } from "./machine";
import type { PythonParts } from "./parts";

/** What harness.py writes to the host's device. Each ends the run at once. */
type Word =
  | { kind: "exit"; code: number; crash: Crash | null }
  | { kind: "lacks"; what: string }
  | { kind: "limit"; ending: Ending }
  | { kind: "signalled" };

/** Carries a word out through Python's own frames, where no `except` can catch it. */
class Halt extends Error {
  constructor(readonly word: Word) {
    super(word.kind);
  }
}

const SIGXCPU = 24;
const MIB = 2 ** 20;

class Python {
  private readonly files: Files;
  private readonly bare: Snapshot;
  /** Python with the modules of one program imported, which would take long in every run. */
  private prepared: { source: string; snapshot: Snapshot } | undefined;
  private output: Output;
  /** The limit that the run has passed, if it has. */
  private passedLimit: () => Ending | undefined = () => undefined;

  constructor(
    private readonly machine: Machine,
    private readonly tell: Tell,
  ) {
    this.output = this.outputOf(Infinity);
    this.files = new Files(machine.pyodide, (device, bytes) => this.hear(device, bytes));
    this.files.renew("", { "harness.py": harness });
    if (machine.call("import harness") === "failed") throw new Error(this.output.stderr);
    // A static host gives no shared memory, so Python's look for signals reads the clock itself.
    const signal = () => (this.passedLimit() ? SIGXCPU : 0);
    machine.pyodide.setInterruptBuffer(Object.defineProperty({}, 0, { get: signal, set() {} }) as Int32Array);
    this.bare = machine.save();
  }

  private outputOf(mostBytes: number): Output {
    return new Output(this.tell, mostBytes, () => {
      throw new Halt({ kind: "limit", ending: "output-limit" });
    });
  }

  private hear(device: Device, bytes: Uint8Array): void {
    if (device === "stdout") this.output.print(bytes);
    else if (device === "stderr") this.output.complain(bytes);
    else throw new Halt(JSON.parse(new TextDecoder().decode(bytes)) as Word);
  }

  /** Gives nothing if the function of the harness returned. */
  private call(name: string): Word | undefined {
    try {
      if (this.machine.call(`__import__("harness").${name}()`) === "done") return undefined;
    } catch (error) {
      if (error instanceof Halt) return error.word;
      if (!/call stack|recursion/i.test(String(error))) throw error;
      // Past a limit the signal comes at every look, so our own handler may have filled the stack.
      if (this.passedLimit()) return { kind: "signalled" };
      const cause = "RecursionError: the calls go too deep";
      this.output.stderr += `${cause}\n`;
      return { kind: "exit", code: 1, crash: { kind: "full-stack", lines: [], cause } };
    }
    throw new Error(this.output.stderr);
  }

  private prepare(source: string): Word | undefined {
    this.machine.restore(this.bare);
    this.prepared = undefined;
    const word = this.call("prepare");
    if (!word) this.prepared = { source, snapshot: this.machine.save() };
    return word;
  }

  work({ source, order }: Task): void {
    this.output = this.outputOf(order?.outputBytes ?? Infinity);
    this.files.renew(order?.input ?? "", { "Main.py": source, "tracer.py": tracer });
    let word = this.prepared?.source === source ? undefined : this.prepare(source);
    if (order && !word) {
      this.tell({ kind: "started" });
      const deadline = performance.now() + order.milliseconds;
      // Objects are smaller here than in 64 bits, so a program past the limit is past it there too.
      const mostBytes = this.machine.bytesUsed() + order.memoryMib * MIB;
      this.passedLimit = () => {
        if (this.machine.bytesUsed() > mostBytes) return "memory-limit";
        return performance.now() > deadline ? "time-limit" : undefined;
      };
      word = this.call(order.mode === "traced" ? "trace" : "run");
    }
    this.output.flush();
    this.tell(this.newsOf(word ?? { kind: "exit", code: 0, crash: null }));
    this.passedLimit = () => undefined;
    this.machine.restore(this.prepared?.snapshot ?? this.bare);
  }

  private newsOf(word: Word): TaskNews {
    if (word.kind === "lacks") return word;
    const { stderr } = this.output;
    const limit = word.kind === "limit" ? word.ending : this.passedLimit();
    if (limit) return { kind: "ended", ending: limit, stderr, crash: null };
    if (word.kind !== "exit") return { kind: "lacks", what: "signal" };
    return { kind: "ended", ending: endingOf(word.code), stderr, crash: word.crash };
  }
}

export const serve: Serve<PythonParts> = async (tell, parts) => {
  const machine = await Machine.start(parts);
  const version = String(machine.pyodide.runPython("import platform; platform.python_version()"));
  const python = new Python(machine, tell);
  tell({ kind: "ready", version: `Python ${version}` });
  return (task) => python.work(task);
};
