// The inside of the engine's worker: the jobs of solving, checking and grading.

import { expose, proxy } from "comlink";
import init, { type CheckOrder, Engine, type Lang, type ProblemKeys } from "../../generated/engine";
import { decode } from "../decode";
import type { PythonParts } from "../runtimes/python/parts";
import { ClassJobs } from "./class-jobs";
import { ALL_MODES, Programs } from "./programs";

/** Every job waits for this, since the page sends the first ones right behind `start`. */
let started: Promise<{ engine: Engine; programs: Programs }>;

const jobs = {
  /** `lacks` opens the message on what a browser does not have. */
  start(module: WebAssembly.Module, language: Lang, lacks: string): void {
    started = init({ module_or_path: module }).then(() => ({
      engine: new Engine(language),
      programs: new Programs(lacks),
    }));
  },
  /** It takes bytes, since in WebKit the worker of a local file cannot read a Blob. */
  async solve(input: Uint8Array, keys: ProblemKeys) {
    const { engine } = await started;
    return engine.solve(decode(input, engine), keys);
  },
  preparePython: async (parts: PythonParts) => (await started).programs.preparePython(parts),
  prepareJavaScript: async (code: string) => (await started).programs.prepare("javascript", code),
  makeTests: async (keys: ProblemKeys) => (await started).engine.makeTests(keys),
  async check(order: CheckOrder, tell: (progress: string) => void) {
    const { engine, programs } = await started;
    const modes = order.occasion === "practice" ? ALL_MODES : ["plain" as const];
    const submission = programs.launch(order.runtime, [], modes, "afterwards", (text) => tell(text));
    return engine.check(submission, order).finally(() => submission.end());
  },
  async forClass() {
    const { engine, programs } = await started;
    return proxy(new ClassJobs(engine, programs));
  },
};

export type Jobs = typeof jobs;

expose(jobs);
