// What passes between the page and its assistant.

import type {
  Checked,
  CheckOrder,
  ClassOrder,
  Lang,
  MarkShown,
  ProblemKeys,
  Runtime,
  Solved,
  StudentShown,
} from "../../generated/engine";
import type { PythonParts } from "../runtimes/python/parts";

export interface Opened {
  students: StudentShown[];
  ignored: string[];
}

/** What each kind of job is given, and what it gives. A number is a student's place in the class. */
export interface Jobs {
  /** `lacks` opens the message on what a browser does not have. */
  start: { given: { engine: WebAssembly.Module; language: Lang; lacks: string }; result: void };
  solve: { given: { input: Blob; keys: ProblemKeys }; result: Solved };
  /** These two give the version of the language. */
  python: { given: PythonParts; result: string };
  javascript: { given: string; result: string };
  tests: { given: ProblemKeys; result: void };
  check: { given: CheckOrder; result: Checked };
  open: { given: { order: ClassOrder; files: Blob[]; roster: Blob | undefined }; result: Opened };
  /** It gives nothing if it was stopped. */
  grade: { given: number; result: string | undefined };
  stop: { given: null; result: void };
  /** With no result, the student's program has crashed the tab. */
  restore: {
    given: { index: number; graded: string | undefined; decision: string | undefined };
    result: MarkShown;
  };
  decide: { given: { index: number; score: string; comment: string }; result: MarkShown };
  decisions: { given: File; result: MarkShown[] };
  feedback: { given: number; result: string };
  returns: { given: null; result: Blob };
}

export type Kind = keyof Jobs;

export interface Job<K extends Kind> {
  kind: K;
  given: Jobs[K]["given"];
}

/** A job that is about to run a program says so, and waits for a word back. */
export type Progress = { kind: "progress"; text: string } | { kind: "needs"; runtime: Runtime };

export type News<K extends Kind> =
  Progress | { kind: "done"; result: Jobs[K]["result"] } | { kind: "trouble"; text: string };
