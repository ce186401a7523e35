// The assistant's worker: an engine of its own, for solving, checking and grading.

import start, { Engine, type Runtime } from "../../generated/engine";
import { decode } from "../decode";
import { messageOf } from "../dom";
import { bytesOf, Clerk } from "./clerk";
import type { Job, Jobs, Kind, News } from "./messages";
import { ALL_MODES, Programs } from "./programs";

/** How a job speaks to the page. */
interface Line {
  tell: (progress: string) => void;
  need: (runtime: Runtime) => Promise<void>;
}

type Workers = {
  [K in Kind]: (given: Jobs[K]["given"], line: Line) => Jobs[K]["result"] | Promise<Jobs[K]["result"]>;
};

let engine: Engine;
let programs: Programs;
let clerk: Clerk;
let started: Promise<void>;

const workers: Workers = {
  async start({ engine: module, language, lacks }) {
    await start({ module_or_path: module });
    [engine, programs] = [new Engine(language), new Programs(lacks)];
  },
  solve: async ({ input, keys }) => engine.solve(await decode(input, engine), keys),
  python: (parts) => programs.preparePython(parts),
  javascript: (code) => programs.prepare("javascript", code),
  tests: (keys) => engine.makeTests(keys),
  async check(order, { tell }) {
    const submission = programs.launch(
      order.runtime,
      [],
      order.occasion === "practice" ? ALL_MODES : ["plain"],
      "afterwards",
      tell,
    );
    return engine.check(submission, order).finally(() => submission.end());
  },
  async open(given) {
    clerk = await Clerk.open(engine, programs, given);
    return { students: clerk.classroom.students(), ignored: clerk.classroom.ignored() };
  },
  grade: (index, { need }) => clerk.grade(index, need),
  stop: () => clerk.stop(),
  restore({ index, graded, decision }) {
    const { classroom } = clerk;
    classroom.restore(index, graded ?? classroom.crashed(index));
    if (decision) classroom.restoreDecision(index, decision);
    return classroom.mark(index);
  },
  decide({ index, score, comment }) {
    clerk.classroom.decide(index, score, comment);
    return clerk.classroom.mark(index);
  },
  async decisions(file) {
    const { classroom } = clerk;
    classroom.readDecisions(file.name, await bytesOf(file));
    return classroom.students().map((_, index) => classroom.mark(index));
  },
  feedback: (index) => clerk.classroom.feedback(index),
  returns: () => new Blob([clerk.classroom.returns() as Uint8Array<ArrayBuffer>]),
};

async function work<K extends Kind>({ kind, given }: Job<K>, port: MessagePort): Promise<void> {
  const send = (news: News<K>) => port.postMessage(news);
  const need = (runtime: Runtime) =>
    new Promise<void>((resolve) => {
      port.onmessage = () => resolve();
      send({ kind: "needs", runtime });
    });
  try {
    if (kind !== "start") await started;
    send({
      kind: "done",
      result: await workers[kind](given, { tell: (text) => send({ kind: "progress", text }), need }),
    });
  } catch (error) {
    send({ kind: "trouble", text: messageOf(error) });
  }
}

onmessage = ({ data, ports: [port] }: MessageEvent<Job<Kind>>) => {
  const done = port && work(data, port);
  if (done && data.kind === "start") started = done;
};
