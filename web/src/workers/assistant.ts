// Hands long jobs to a worker, so that the page stays alive.

import { engineBytes } from "../engine";
import { language, say } from "../language";
import javascript from "../runtimes/javascript/worker?packed-module";
import type { Runtime } from "../runtimes/protocol";
import { pythonParts } from "../runtimes/python/download";
import { unpack } from "../unpack";
import code from "./jobs?script";
import type { Job, Jobs, Kind, News } from "./messages";

const address = URL.createObjectURL(new Blob([code], { type: "text/javascript" }));

export class Assistant {
  private readonly worker = new Worker(address);
  private readonly prepared = new Map<Runtime, Promise<string>>();

  constructor() {
    void this.ask("start", { engine: engineBytes, language });
  }

  /** Starts a language, unless it has been started, and gives its version. */
  prepare(runtime: Runtime): Promise<string> {
    const start = async () =>
      runtime === "python"
        ? this.ask(runtime, await pythonParts())
        : this.ask(runtime, new TextDecoder().decode(unpack(javascript)));
    const version = this.prepared.get(runtime) ?? start();
    this.prepared.set(runtime, version);
    version.catch(() => this.prepared.delete(runtime));
    return version;
  }

  ask<K extends Kind>(
    kind: K,
    given: Jobs[K]["given"],
    onProgress?: (text: string) => void,
  ): Promise<Jobs[K]["result"]> {
    const { port1, port2 } = new MessageChannel();
    this.worker.postMessage({ kind, given } satisfies Job<K>, [port2]);
    return new Promise((resolve, reject) => {
      this.worker.addEventListener("error", ({ message }) => reject(new Error(message)));
      port1.onmessage = ({ data }: MessageEvent<News<K>>) => {
        if (data.kind === "progress") return onProgress?.(data.text);
        port1.close();
        if (data.kind === "done") resolve(data.result);
        else reject(new Error(data.kind === "lacks" ? lacks(data.what) : data.text));
      };
    });
  }

  dismiss(): void {
    this.worker.terminate();
  }
}

const lacks = (what: string) =>
  say(
    `The program needs something that a browser does not have: ${what}`,
    `브라우저에 없는 기능이 필요한 코드입니다: ${what}`,
  );
