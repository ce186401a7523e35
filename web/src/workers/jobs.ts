// The assistant's worker: an engine of its own, for solving and checking.

import { check, initSync, solve } from "../../generated/engine";
import { decode } from "../decode";
import { messageOf } from "../dom";
import type { Report } from "../engine";
import type { News, Order, Solved } from "./messages";
import { Runner } from "./runner";

const runners = { python: new Runner("python"), javascript: new Runner("javascript") };
const tell = (news: News) => postMessage(news);

async function work({ job, engine, language, pyodide }: Order): Promise<Solved | Report> {
  initSync({ module: engine });
  if (job.kind === "solve") {
    const solved = solve(await decode(job.input), job.judge, language);
    const { answers, notes, error } = solved;
    solved.free();
    let lines = 0;
    for (let end = answers.indexOf("\n"); end >= 0; end = answers.indexOf("\n", end + 1)) lines++;
    return { answers, lines, notes, error };
  }
  const run = (input: string | null, milliseconds: number, outputBytes: number) =>
    runners[job.runtime].run({ source: job.source, input, milliseconds, outputBytes, pyodide });
  const syntax = await run(null, 20_000, 0);
  const program = {
    run: async (...order: [string, number, number]) => JSON.stringify(await run(...order)),
    tell: (text: string) => tell({ kind: "stage", text }),
  };
  const syntaxError = syntax.ending === "success" ? undefined : syntax.stderr;
  return JSON.parse(await check(program, syntaxError, job.judge, language)) as Report;
}

onmessage = ({ data }: MessageEvent<Order>) => {
  work(data).then(
    (result) => tell({ kind: "done", result }),
    (error: unknown) => tell({ kind: "trouble", text: messageOf(error) }),
  );
};
