// What passes between the page and its assistant.

import type { Checked, Lang, ProblemKeys, Solved } from "../../generated/engine";
import type { Runtime } from "../runtimes/protocol";
import type { PythonParts } from "../runtimes/python/parts";

/** What each kind of job is given, and what it gives. */
export interface Jobs {
  start: { given: { engine: Uint8Array<ArrayBuffer>; language: Lang }; result: void };
  solve: { given: { input: Blob; keys: ProblemKeys }; result: Solved };
  /** These two give the version of the language. */
  python: { given: PythonParts; result: string };
  javascript: { given: string; result: string };
  check: { given: { runtime: Runtime; source: string; keys: ProblemKeys }; result: Checked };
}

export type Kind = keyof Jobs;

export interface Job<K extends Kind> {
  kind: K;
  given: Jobs[K]["given"];
}

export type News<K extends Kind> =
  | { kind: "progress"; text: string }
  | { kind: "done"; result: Jobs[K]["result"] }
  | { kind: "lacks"; what: string }
  | { kind: "trouble"; text: string };
