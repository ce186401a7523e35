// Runs a JavaScript program once.

import type { Crash, Ending } from "../../../generated/engine";
import { Output } from "../output";
import { endingOf, type Serve, type Task, type TaskEvent, type Tell } from "../protocol";
import { Helpers } from "./helpers";
import { watchMemory } from "./memory";
import type { Host } from "./host";
import { node } from "./node";
import { Timers } from "./node/timers";
import { compile, crashOf, type Program } from "./program";

/** Names that a worker has and Node does not. A program that uses one undeclared must fail here too. */
const BROWSER_ONLY = /^(self|name|location|origin|close|postMessage|importScripts|fonts|on[a-z]+)$/;
/** Node has these too, but there is no way to see when their work is done, and so when the program is. */
const UNWATCHED = ["fetch", "crypto", "Blob", "MessageChannel", "Response", "WebAssembly", "WebSocket"];
/** Node's code for a module whose `await` can never end. */
const UNFINISHED_AWAIT = 13;
/** A program that hangs is terminated with its worker. Its last answer shows which game made it hang. */
const SINGLE_WRITES = 300;
const [listen, report] = [addEventListener.bind(globalThis), reportError.bind(globalThis)];

function hideTheBrowser(host: Host): void {
  for (const name of UNWATCHED) Object.defineProperty(globalThis, name, { get: () => host.lacks(name) });
  for (let owner: unknown = globalThis; owner; owner = Object.getPrototypeOf(owner)) {
    for (const name of Object.getOwnPropertyNames(owner)) {
      if (BROWSER_ONLY.test(name)) Reflect.deleteProperty(owner, name);
    }
  }
}

/** A browser gives the line of a syntax error only to those who listen for uncaught ones. */
function lineOfSyntaxError(error: unknown): number | undefined {
  let line: number | undefined;
  const hear = (event: ErrorEvent) => {
    event.preventDefault();
    line = event.lineno;
  };
  listen("error", hear, { once: true });
  report(error);
  return line;
}

async function run({ source, files, order }: Task, tell: Tell): Promise<void> {
  let state: "running" | "over" = "running";
  let memoryBytes = 0;
  const halted = new Error("The run has ended.");
  /** Only the first ending counts. The runner then ends this worker. */
  const finish = (news: TaskEvent): never => {
    if (state === "running") {
      output.flush();
      tell(news);
    }
    state = "over";
    throw halted;
  };
  const end = (ending: Ending, crash: Crash | null = null) =>
    finish({ kind: "ended", ending, stderr: output.stderr, memoryBytes, crash });
  const output: Output = new Output(tell, SINGLE_WRITES, order?.outputBytes ?? 0, () => end("output-limit"));
  let crash: Crash | null = null;
  let awaiting: unknown;
  const timers = new Timers(() => {
    if (process.listenerCount("beforeExit")) host.lacks('process.on("beforeExit")');
    process.exit(awaiting ? UNFINISHED_AWAIT : undefined);
  });
  const host: Host = {
    input: new TextEncoder().encode(order?.input),
    output,
    exit: (code) => end(endingOf(code), crash),
    lacks: (what) => finish({ kind: "lacks", what }),
    later: timers.globals.setImmediate,
  };
  const ours = node(host);
  const { process } = ours;
  const fail = (error: unknown, line?: number) => {
    if (state === "over") return;
    try {
      if (process.listenerCount("uncaughtException")) host.lacks('process.on("uncaughtException")');
      crash = crashOf(error, line);
      output.stderr += `${crash.lines[0] ? `Main.js:${crash.lines[0]}\n` : ""}${String(error)}\n`;
      process.exit(1);
    } catch (later) {
      // Left uncaught here, it would reach the runner as an error of the page.
      fail(later);
    }
  };
  listen("unhandledrejection", (event) => {
    event.preventDefault();
    fail(event.reason);
  });

  let program: Program;
  try {
    program = await compile(source, ours, host, new Helpers(files));
  } catch (error) {
    if (error !== halted && !(error instanceof SyntaxError)) finish({ kind: "failure", text: String(error) });
    // An error at the very end is reported on the line that closes the wrapper.
    const line = lineOfSyntaxError(error);
    return fail(error, line && Math.min(line, source.trimEnd().split("\n").length));
  }
  if (!order) end("success");
  listen("error", (event) => {
    event.preventDefault();
    fail(event.error);
  });
  hideTheBrowser(host);
  watchMemory((bytes) => {
    memoryBytes += bytes;
    if (order && memoryBytes > order.memoryMib * 2 ** 20) host.lacks(`${order.memoryMib}+ MiB`);
  });
  Object.assign(globalThis, ours.globals, timers.globals);
  tell({ kind: "started" });
  // A module takes a moment to load, and must not seem idle meanwhile.
  const loading = timers.globals.setTimeout(() => {}, order?.milliseconds);
  try {
    awaiting = program(() => timers.globals.clearTimeout(loading));
    await awaiting;
    awaiting = undefined;
  } catch (error) {
    fail(error);
  }
}

export const serve: Serve<object> = (tell) => {
  tell({ kind: "ready", version: "JavaScript" });
  return Promise.resolve((task) => void run(task, tell));
};
