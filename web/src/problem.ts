// The problem in force: the teacher's, in a copy that she handed out, or else that of the address.

import { embedded, messageOf } from "./dom";
import { engine, type ProblemKeys, type ProblemShown } from "./engine";

export const HANDOUT = "handout";
export const handedOut = embedded<ProblemKeys>(HANDOUT);

/** `keys` are as they were given, so they may hold a seed, which those of `shown` do not. */
export type Problem =
  | { state: "sound"; keys: ProblemKeys; shown: ProblemShown }
  | { state: "faulty"; keys: ProblemKeys; message: string };

export function problemOf(options: URLSearchParams): Problem {
  // In an address, the language is that of the view, which knows one more than a problem does.
  const keys = handedOut ?? [...options].filter(([name, value]) => name !== "language" && value);
  try {
    return { state: "sound", keys, shown: engine.problem(keys) };
  } catch (error) {
    return { state: "faulty", keys, message: messageOf(error) };
  }
}

/** Whether it is more than a judge's own problem. */
export const isTeachers = ({ keys }: Problem) =>
  handedOut !== undefined || keys.some(([name]) => name !== "judge" && name !== "seed");
