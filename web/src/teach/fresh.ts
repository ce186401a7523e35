// A new seed, and a new problem.

import type { ProblemKeys } from "../engine";

/** `euclid new` draws from as many seeds. */
const SEEDS = 10n ** 15n;

export const drawSeed = () => `${(crypto.getRandomValues(new BigUint64Array(1))[0] ?? 0n) % SEEDS}`;

/** A browser gives `crypto.randomUUID` only to some pages. */
function drawUuid(): string {
  const digit = (mask: number, bits = 0) =>
    (((crypto.getRandomValues(new Uint8Array(1))[0] ?? 0) & mask) | bits).toString(16);
  return "xxxxxxxx-xxxx-4xxx-yxxx-xxxxxxxxxxxx".replace(/[xy]/g, (place) =>
    place === "x" ? digit(15) : digit(3, 8),
  );
}

export const freshProblem = (): ProblemKeys => [["uuid", drawUuid()]];
