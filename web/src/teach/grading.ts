// Runs the programs of the open class that have no result, until all have one or the teacher stops it.

import { proxy, type Remote } from "comlink";
import type { Runtime } from "../engine";
import { say } from "../language";
import type { ClassJobs } from "../workers/class-jobs";
import type { EngineWorker } from "../workers/engine-worker";
import { hasCrashed, noteEnd, noteStart } from "./crash-guard";

/** Each lane holds a Python of about 100 MiB, so a machine with many cores does not use them all. */
const LANES = Math.min(4, Math.max(1, navigator.hardwareConcurrency));
const CRASHED = say(
  "the tab crashed while this program ran, perhaps because it used too much memory",
  "이 프로그램을 실행하는 동안 탭이 비정상 종료되었습니다. 메모리를 너무 많이 썼을 수 있습니다",
);

export class Grading {
  private isStopped = false;
  private readonly done: Promise<void>;

  /** `onResult` is called after each submission. */
  constructor(
    private readonly worker: EngineWorker,
    private readonly jobs: Promise<Remote<ClassJobs>>,
    private readonly onResult: () => Promise<void>,
    onEnd: () => void,
  ) {
    this.done = this.run().finally(onEnd);
  }

  private async run(): Promise<void> {
    const jobs = await this.jobs;
    await jobs.startRound("first");
    await Promise.all(Array.from({ length: LANES }, () => this.lane()));
    if (this.isStopped) return;
    await jobs.startRound("retry");
    await this.lane();
  }

  private async lane(): Promise<void> {
    const started: string[] = [];
    const prepare = proxy(async (runtime: Runtime, hash: string) => {
      started.splice(0).forEach(noteEnd);
      const isUnsafe = hasCrashed(hash);
      if (!isUnsafe) await this.worker.prepare(runtime);
      // Nothing bounds the memory of JavaScript for sure, so only it can take the tab with it.
      if (runtime === "javascript" && !this.isStopped) {
        started.push(hash);
        noteStart(hash);
      }
      return isUnsafe ? CRASHED : undefined;
    });
    while (!this.isStopped && (await (await this.jobs).gradeNext(prepare))) {
      await this.onResult();
      started.splice(0).forEach(noteEnd);
    }
  }

  async stop(): Promise<void> {
    this.isStopped = true;
    await (await this.jobs).stop();
    await this.done;
  }
}
