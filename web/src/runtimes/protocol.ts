// What passes between a runner and the worker in which a student's program runs.

import type { Crash, Ending, RunOrder } from "../../generated/engine";

export type { Runtime } from "../../generated/engine";

/** A student's other files, each by the way to it from the program's folder. */
export type OwnFiles = [string, string][];

/** With no order, the source is only compiled. */
export interface Task {
  source: string;
  files: OwnFiles;
  order: RunOrder | null;
}

export interface Ended {
  ending: Ending;
  stderr: string;
  memoryBytes: number;
  crash: Crash | null;
}

export interface Ready {
  version: string;
  /** A later worker starts sooner from this. */
  snapshot?: unknown;
}

export type TaskEvent =
  | ({ kind: "ready" } & Ready)
  | { kind: "started" }
  | { kind: "printed"; text: string }
  | ({ kind: "ended" } & Ended)
  /** The program needs something that the page does not have. Neither of these two is a verdict. */
  | { kind: "lacks"; what: string }
  | { kind: "failure"; text: string };

export type Tell = (news: TaskEvent) => void;

/** What the module of a worker exports. It tells "ready", and is then given tasks. */
export type Serve<Setup> = (tell: Tell, setup: Setup) => Promise<(task: Task) => void>;

export function endingOf(exitCode: number): Ending {
  const seen = exitCode & 255;
  return seen ? { exit: seen } : "success";
}

/** Code as an address that can be imported. Stack traces call it `name`. */
export function moduleAddress(code: string, name: string): string {
  return `data:text/javascript;charset=utf-8,${encodeURIComponent(`${code}\n//# sourceURL=${name}`)}`;
}
