// What the parts of the emulated Node.js can do to the run.

import type { Output } from "../output";

export interface Host {
  input: Uint8Array;
  output: Output;
  exit: (code: number) => never;
  /** Ends the check with no verdict. */
  lacks: (what: string) => never;
  /** Runs a task soon, and keeps the program alive until then. */
  later: (task: () => void) => void;
}

/** Asking for what Node has and the page lacks must never count against the program. */
export function partOf<T extends object>(host: Host, name: string, members: T): T {
  // Promises and transpiled imports ask any object for these.
  const isProbe = (key: string) => key === "then" || key === "__esModule" || key === "default";
  return new Proxy(members, {
    get(target, key, receiver) {
      if (key in target || typeof key === "symbol" || isProbe(key)) {
        return Reflect.get(target, key, receiver) as unknown;
      }
      return host.lacks(`${name}.${key}`);
    },
  });
}
