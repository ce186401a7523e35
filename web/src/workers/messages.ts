// What passes between the page, its assistant, and the workers that run a student's program.

import type { Report } from "../engine";
import type { Language } from "../language";

export interface Submission {
  runtime: "python" | "javascript";
  source: string;
  judge: string;
}

export type Job = { kind: "solve"; input: Blob; judge: string } | ({ kind: "check" } & Submission);

export interface Order {
  job: Job;
  engine: ArrayBuffer;
  language: Language;
  /** The address of Pyodide's folder. */
  pyodide: string;
}

export interface Solved {
  answers: string;
  lines: number;
  notes: string[];
  error: string | undefined;
}

export type News =
  | { kind: "stage"; text: string }
  | { kind: "done"; result: Solved | Report }
  | { kind: "trouble"; text: string };

/** As `Ending` in src/check/program.rs. */
export type Ending = "success" | { exit: number } | "time-limit" | "memory-limit" | "output-limit";

export interface RunOrder {
  source: string;
  /** With none, only the syntax is checked. */
  input: string | null;
  milliseconds: number;
  outputBytes: number;
  pyodide: string;
  /** A limit on Python's recursion that the program cannot raise. */
  depth?: number | undefined;
}

export type RunNews =
  | { kind: "started" }
  | { kind: "printed"; text: string }
  | { kind: "ended"; ending: Ending; stderr: string; worker: "reusable" | "spent" }
  /** Something that the page lacks. It is never a verdict. */
  | { kind: "trouble"; text: string };

export const MAX_STDERR = 64 << 10;

export function spawn(code: string, type: WorkerType): Worker {
  let address = addresses.get(code);
  if (!address)
    addresses.set(code, (address = URL.createObjectURL(new Blob([code], { type: "text/javascript" }))));
  return new Worker(address, { type });
}

const addresses = new Map<string, string>();
