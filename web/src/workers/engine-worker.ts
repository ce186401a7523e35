// The page's handle on a worker that has an engine of its own, for jobs that could freeze the page.

import { wrap } from "comlink";
import { engineModule } from "../engine";
import { language, say } from "../language";
import javascript from "../runtimes/javascript/worker?packed-module";
import type { Runtime } from "../runtimes/protocol";
import { pythonParts } from "../runtimes/python/download";
import { unpackText } from "../unpack";
import type { Jobs } from "./jobs";
import code from "./jobs?script";

const address = URL.createObjectURL(new Blob([code], { type: "text/javascript" }));

const LACKS = say(
  "The program needs something that a browser does not have: ",
  "브라우저에 없는 기능이 필요한 코드입니다: ",
);

export class EngineWorker {
  private readonly worker = new Worker(address);
  private readonly prepared = new Map<Runtime, Promise<string>>();
  readonly jobs = wrap<Jobs>(this.worker);

  constructor() {
    void this.jobs.start(engineModule, language, LACKS);
  }

  /** Starts a language, unless it has been started, and gives its version. */
  prepare(runtime: Runtime): Promise<string> {
    const start = async () =>
      runtime === "python"
        ? this.jobs.preparePython(await pythonParts())
        : this.jobs.prepareJavaScript(await unpackText(javascript));
    const version = this.prepared.get(runtime) ?? start();
    this.prepared.set(runtime, version);
    version.catch(() => this.prepared.delete(runtime));
    return version;
  }

  terminate(): void {
    this.worker.terminate();
  }
}
