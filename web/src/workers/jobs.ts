// The assistant's worker: an engine of its own, for solving and checking.

import { Engine, initSync } from "../../generated/engine";
import { decode } from "../decode";
import { messageOf } from "../dom";
import { moduleAddress, type Runtime } from "../runtimes/protocol";
import { Lack, Runner } from "../runtimes/runner";
import { gunzipText } from "../runtimes/python/parts";
import type { Job, Jobs, Kind, News } from "./messages";

type Progress = (text: string) => void;
type Workers = { [K in Kind]: (given: Jobs[K]["given"], tell: Progress) => Promise<Jobs[K]["result"]> };

let engine: Engine;
const runners: Partial<Record<Runtime, Runner>> = {};

function prepare(runtime: Runtime, code: string, setup?: unknown): Promise<string> {
  const runner = new Runner(runtime, moduleAddress(code, runtime), setup);
  runners[runtime] = runner;
  return runner.ready();
}

const workers: Workers = {
  start({ engine: module, language }) {
    initSync({ module });
    engine = new Engine(language);
    return Promise.resolve();
  },
  solve: async ({ input, keys }) => engine.solve(await decode(input, engine), keys),
  python: async (parts) => prepare("python", await gunzipText(parts.worker), parts),
  javascript: (code) => prepare("javascript", code),
  check({ runtime, source, keys }, tell) {
    const runner = runners[runtime];
    if (!runner) throw new Error(`${runtime} was not prepared`);
    return engine.check(
      {
        source,
        modes: runtime === "python" ? ["plain", "traced"] : ["plain"],
        compile: () => runner.run({ source, order: null }),
        run: (order) => runner.run({ source, order }),
        tell,
      },
      keys,
    );
  },
};

async function work<K extends Kind>({ kind, given }: Job<K>, tell: (news: News<K>) => void): Promise<void> {
  try {
    tell({ kind: "done", result: await workers[kind](given, (text) => tell({ kind: "progress", text })) });
  } catch (error) {
    if (error instanceof Lack) tell({ kind: "lacks", what: error.message });
    else tell({ kind: "trouble", text: messageOf(error) });
  }
}

onmessage = ({ data, ports: [port] }: MessageEvent<Job<Kind>>) =>
  void work(data, (news) => port?.postMessage(news));
