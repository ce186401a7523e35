// Runs a JavaScript program once.

import { type Ending, MAX_STDERR, type RunNews, type RunOrder } from "../messages";
import { nodeGlobals } from "./node";

/** The first writes are sent singly, so that a program that then hangs has shown its last answer. */
const SINGLE_WRITES = 300;
const CHUNK = 16 << 10;
const send = postMessage.bind(globalThis);
const tell = (news: RunNews) => send(news);
const AsyncFunction = (async () => {}).constructor as FunctionConstructor;

/** A module's imports become calls, and an async function allows its `await`. */
function compile(source: string): () => unknown {
  const code = source
    .replace(/^#!.*/, "")
    .replace(
      /^\s*import\s+(?:\*\s*as\s+)?([\w$]+|\{[^}]*\})\s*from\s*("[^"]*"|'[^']*')/gm,
      (_, names: string, path: string) => `const ${names.replace(/\sas\s/g, ": ")} = require(${path})`,
    );
  return new AsyncFunction(code) as () => unknown;
}

function run({ source, input }: RunOrder): void {
  let [unsent, writes, stderr] = ["", 0, ""];
  const flush = () => {
    tell({ kind: "printed", text: unsent });
    unsent = "";
  };
  const complain = (text: string) => void (stderr = (stderr + text).slice(-MAX_STDERR));
  // The runner heeds only the first ending, and then ends this worker.
  const end = (ending: Ending) => {
    flush();
    tell({ kind: "ended", ending, stderr, worker: "spent" });
  };
  const exit = (code: number) => end(code % 256 ? { exit: code & 255 } : "success");
  const crash = (error: unknown) => {
    complain(`${String(error)}\n`);
    exit(1);
  };
  const halt = (): never => {
    throw new Error("ended");
  };
  addEventListener("error", (event) => (event.preventDefault(), crash(event.error)));
  addEventListener("unhandledrejection", (event) => (event.preventDefault(), crash(event.reason)));

  tell({ kind: "started" });
  const program = compile(source);
  if (input === null) return exit(0);

  // As in Node, the program has ended once nothing is left to wait for.
  const waiting = new Set<unknown>();
  const [startTimer, stopTimer] = [setTimeout.bind(globalThis), clearTimeout.bind(globalThis)];
  const later = (task: () => void, delay = 0) => {
    const timer = startTimer(() => (waiting.delete(timer), task()), delay);
    waiting.add(timer);
    return timer;
  };
  const globals = nodeGlobals({
    input,
    complain,
    later,
    print(text) {
      unsent += text;
      if (++writes <= SINGLE_WRITES || unsent.length > CHUNK) flush();
    },
    exit: (code) => (exit(code), halt()),
    lacks: (text) => (tell({ kind: "trouble", text }), halt()),
  });
  const clear = (timer: number) => (waiting.delete(timer), stopTimer(timer));
  Object.assign(globalThis, globals, { setTimeout: later, clearTimeout: clear });
  const endWhenIdle = () => {
    if (waiting.size) return void startTimer(endWhenIdle);
    globals.process.emit("exit");
    exit(globals.process.exitCode);
  };
  Promise.resolve(program()).catch(crash);
  startTimer(endWhenIdle);
}

addEventListener("message", ({ data }: MessageEvent<RunOrder>) => run(data), { once: true });
