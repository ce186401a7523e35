// Runs a student's program in a worker of its own, and ends it when its time is up.

import javascript from "./javascript/worker?script";
import { type Ending, type RunNews, type RunOrder, spawn, type Submission } from "./messages";
import python from "./python/worker?script";

/** As `PageRun` in src/web/check.rs. */
interface Run {
  ending: Ending;
  stdout: string;
  stderr: string;
  milliseconds: number;
}

/** Python first gets the chance to stop itself, since a new one takes seconds to start. */
const GRACE_MILLISECONDS = { python: 1500, javascript: 0 };

export class Runner {
  private idle: Worker | undefined;
  /** Recursion through C can fill the browser's stack and break Python. Next time it must stop sooner. */
  private overflow: { source: string; depth: number } | undefined;

  constructor(private readonly runtime: Submission["runtime"]) {}

  private spawn(): Worker {
    // A page opened as a file can start only classic workers, and Pyodide needs a module.
    return this.runtime === "python" ? spawn(python, "module") : spawn(javascript, "classic");
  }

  run(order: RunOrder): Promise<Run> {
    const worker = this.idle ?? this.spawn();
    // JavaScript gets a fresh worker for each run, which starts while this one works.
    this.idle = this.runtime === "javascript" ? this.spawn() : undefined;
    const depth = this.overflow?.source === order.source ? this.overflow.depth : undefined;
    worker.postMessage({ ...order, depth });
    return new Promise((resolve, reject) => {
      let [stdout, started] = ["", 0];
      let timer: ReturnType<typeof setTimeout> | undefined;
      const release = (state: "reusable" | "spent") => {
        clearTimeout(timer);
        worker.onmessage = worker.onerror = null;
        if (state === "reusable") this.idle = worker;
        else worker.terminate();
      };
      const end = (ending: Ending, stderr = "", state: "reusable" | "spent" = "spent") => {
        release(state);
        resolve({ ending, stdout, stderr, milliseconds: Math.round(performance.now() - started) });
      };
      const fail = (text: string) => {
        release("spent");
        reject(new Error(text));
      };
      worker.onerror = (event) => {
        event.preventDefault();
        fail(event.message);
      };
      worker.onmessage = ({ data }: MessageEvent<RunNews>) => {
        if (data.kind === "started") {
          started = performance.now();
          timer = setTimeout(() => end("time-limit"), order.milliseconds + GRACE_MILLISECONDS[this.runtime]);
        } else if (data.kind === "printed") {
          stdout += data.text;
          if (stdout.length > order.outputBytes) end("output-limit");
        } else if (data.kind === "ended") {
          if (data.worker === "spent")
            this.overflow = { source: order.source, depth: Math.max(100, (depth ?? 800) >> 1) };
          end(data.ending, data.stderr, data.worker);
        } else fail(data.text);
      };
    });
  }
}
