// Hands long jobs to a worker, so that the page stays alive.

import { engineBytes, type Report } from "../engine";
import { language } from "../language";
import code from "./jobs?script";
import { type Job, type News, type Order, type Solved, spawn, type Submission } from "./messages";

export class Assistant {
  private worker: Worker | undefined;
  private state: "idle" | "busy" = "idle";

  solve(input: Blob, judge: string): Promise<Solved> {
    return this.ask({ kind: "solve", input, judge }) as Promise<Solved>;
  }

  check(submission: Submission, onStage: (text: string) => void): Promise<Report> {
    return this.ask({ kind: "check", ...submission }, onStage) as Promise<Report>;
  }

  /** The job in hand is never answered. An idle worker stays, since it may hold a loaded Python. */
  cancel(): void {
    if (this.state === "idle") return;
    this.worker?.terminate();
    [this.worker, this.state] = [undefined, "idle"];
  }

  private ask(job: Job, onStage?: (text: string) => void): Promise<Solved | Report> {
    this.cancel();
    this.state = "busy";
    const worker = (this.worker ??= spawn(code, "classic"));
    const order: Order = {
      job,
      engine: engineBytes,
      language,
      pyodide: new URL("pyodide/", location.href).href,
    };
    worker.postMessage(order);
    return new Promise((resolve, reject) => {
      const fail = (text: string) => {
        this.cancel();
        reject(new Error(text));
      };
      worker.onerror = ({ message }) => fail(message);
      worker.onmessage = ({ data }: MessageEvent<News>) => {
        if (data.kind === "stage") return onStage?.(data.text);
        if (data.kind === "trouble") return fail(data.text);
        this.state = "idle";
        resolve(data.result);
      };
    });
  }
}
