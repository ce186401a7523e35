// The problem in force: the teacher's, in a copy that was handed out, or else that of the address.

import { embedded, messageOf } from "./dom";
import { engine, type Occasion, type ProblemKeys, type ProblemShown, type RulesName } from "./engine";
import { keep, recall } from "./saved";

export const [HANDOUT, OCCASION] = ["handout", "occasion"];
export const handedOut = embedded<ProblemKeys>(HANDOUT);
export const occasion = embedded<Occasion>(OCCASION) ?? "practice";

/** `keys` are as they were given, so they may hold a seed, which those of `shown` do not. */
export type Problem =
  | { state: "sound"; keys: ProblemKeys; shown: ProblemShown }
  | { state: "faulty"; keys: ProblemKeys; message: string };

/** Here the language is that of the view, which knows one more than a problem does. */
export const withoutLanguage = (keys: ProblemKeys) =>
  keys.filter(([name, value]) => name !== "language" && value);

/** A teacher's problem, which stays in force in this tab until another is chosen. */
export const carried = () => [...new URLSearchParams(recall("problem"))];

/** The seed is left out, since another page that is opened in this tab could read it. */
export function putInForce(keys: ProblemKeys): void {
  keep("problem", `${new URLSearchParams(withoutLanguage(keys).filter(([name]) => name !== "seed"))}`);
}

export function problemOf(options: URLSearchParams): Problem {
  const named = withoutLanguage(handedOut ?? [...options]);
  const keys = named.length || handedOut ? named : carried();
  try {
    const problem = { state: "sound", keys, shown: engine.problem(keys, occasion) } as const;
    if (!handedOut) putInForce(isTeachers(problem) ? keys : []);
    return problem;
  } catch (error) {
    return { state: "faulty", keys, message: messageOf(error) };
  }
}

let known: [keys: string, rules: RulesName] = ["[]", "classic"];

/** It is asked at each change of address, so the answer for the same problem is remembered. */
export function rulesInForce(): RulesName {
  const keys = handedOut ?? carried();
  if (known[0] !== JSON.stringify(keys)) known = [JSON.stringify(keys), engine.problem(keys, occasion).rules];
  return known[1];
}

/** Whether the problem is more than a judge's own. */
export const isTeachers = ({ keys }: Problem) =>
  handedOut !== undefined || keys.some(([name]) => name !== "judge" && name !== "seed");
