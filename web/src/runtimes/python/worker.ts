// Holds one Python, and runs programs in it as if each had a new one.

import type { Crash, Ending } from "../../../generated/engine";

import { Output } from "../output";
import { endingOf, type Serve, type Task, type TaskEvent, type Tell } from "../protocol";
import { type Device, Files } from "./files";
import { Machine } from "./machine";
import type { Memory, PythonSetup } from "./parts";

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
/** Python polls for signals very often. Checking the limits at every poll took a sixth of its time. */
const POLLS_PER_CHECK = 8;
const MIB = 2 ** 20;
/** Python sends all its output when it reaches a limit, so these matter only if it hangs in a call to C. */
const SINGLE_WRITES = 20;

class Python {
  private readonly files: Files;
  /** Python with the modules of one program imported, which would take long in every run. */
  private prepared: { source: string; memory: Memory } | undefined;
  private output: Output;
  /** The limit that the run has passed, if it has. */
  private passedLimit: () => Ending | undefined = () => undefined;

  constructor(
    private readonly machine: Machine,
    private readonly tell: Tell,
  ) {
    this.output = this.outputOf(Infinity);
    this.files = new Files(machine.pyodide, (device, bytes) => this.hear(device, bytes));
    this.files.renew("", [], []);
    this.call("imitate_linux()");
    let polls = 0;
    machine.takeSignalsFrom(() => (++polls % POLLS_PER_CHECK === 0 && this.passedLimit() ? SIGXCPU : 0));
  }

  private outputOf(mostBytes: number): Output {
    return new Output(this.tell, SINGLE_WRITES, mostBytes, () => {
      throw new Halt({ kind: "limit", ending: "output-limit" });
    });
  }

  private hear(device: Device, bytes: Uint8Array): void {
    if (device === "stdout") this.output.print(bytes);
    else if (device === "stderr") this.output.complain(bytes);
    else throw new Halt(JSON.parse(new TextDecoder().decode(bytes)) as Word);
  }

  /** Gives nothing if the function of the harness returned. */
  private call(code: string): Word | undefined {
    try {
      if (this.machine.call(`__import__("harness").${code}`) === "done") return undefined;
    } catch (error) {
      if (error instanceof Halt) return error.word;
      if (!/call stack|recursion/i.test(String(error))) throw error;
      // Past a limit the signal comes at every check, so this handler may have filled the stack.
      if (this.passedLimit()) return { kind: "signalled" };
      const cause = "RecursionError: the calls go too deep";
      this.output.stderr += `${cause}\n`;
      return { kind: "exit", code: 1, crash: { kind: "full-stack", lines: [], cause } };
    }
    throw new Error(this.output.stderr);
  }

  /** This does not run the program. A later source is a repair of the first, so the imported modules stay. */
  private prepare(source: string): Word | undefined {
    const word = this.call("prepare()");
    if (!word) this.prepared = { source, memory: this.machine.save() };
    return word;
  }

  work({ source, files, order }: Task): void {
    this.output = this.outputOf(order?.outputBytes ?? Infinity);
    this.files.renew(order?.input ?? "", [...files, ["Main.py", source]], order?.scripts ?? []);
    let word = this.prepared?.source === source ? undefined : this.prepare(source);
    const before = this.machine.bytesUsed();
    if (order && !word) {
      this.tell({ kind: "started" });
      const deadline = performance.now() + order.milliseconds;
      // Objects are smaller here than in 64 bits, so a program past the limit is past it there too.
      const mostBytes = before + order.memoryMib * MIB;
      this.passedLimit = () => {
        if (this.machine.bytesUsed() > mostBytes) return "memory-limit";
        return performance.now() > deadline ? "time-limit" : undefined;
      };
      const script = order.scripts[0]?.[0];
      word = this.call(script ? `run_under("${script}")` : "run()");
    }
    this.output.flush();
    this.tell(this.newsOf(word ?? { kind: "exit", code: 0, crash: null }, this.machine.bytesUsed() - before));
    this.passedLimit = () => undefined;
    if (this.prepared) this.machine.restore(this.prepared.memory);
  }

  private newsOf(word: Word, memoryBytes: number): TaskEvent {
    if (word.kind === "lacks") return word;
    const { stderr } = this.output;
    const limit = word.kind === "limit" ? word.ending : this.passedLimit();
    if (limit) return { kind: "ended", ending: limit, stderr, memoryBytes, crash: null };
    if (word.kind !== "exit") return { kind: "lacks", what: "signal" };
    return { kind: "ended", ending: endingOf(word.code), stderr, memoryBytes, crash: word.crash };
  }
}

export const serve: Serve<PythonSetup> = async (tell, setup) => {
  const machine = await Machine.start(setup);
  const version = String(machine.pyodide.runPython("import sys; sys.version.split()[0]"));
  const python = new Python(machine, tell);
  tell({ kind: "ready", version: `Python ${version}`, snapshot: machine.firstSnapshot });
  return (task) => python.work(task);
};
