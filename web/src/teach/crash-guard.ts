// Remembers which programs were running when a tab crashed, so that they do not crash the next one.
//
// A tab that is closed clears its notes, and one that crashes cannot.

import { readLocal, writeLocal } from "../saved";

export const RUNNING = "euclid.v2.running";
/** This much of a program's hash tells it from its classmates', and says nothing of its source. */
const DIGITS = 8;

const own = new Set<string>();
const noted = () => readLocal(RUNNING).split(" ").filter(Boolean);

export const hasCrashed = (hash: string) => noted().includes(hash.slice(0, DIGITS));

export function noteStart(hash: string): void {
  own.add(hash.slice(0, DIGITS));
  writeLocal(RUNNING, [...noted(), hash.slice(0, DIGITS)].join(" "));
}

export function noteEnd(hash: string): void {
  own.delete(hash.slice(0, DIGITS));
  writeLocal(
    RUNNING,
    noted()
      .filter((other) => other !== hash.slice(0, DIGITS))
      .join(" "),
  );
}

addEventListener("pagehide", () => own.forEach(noteEnd));
