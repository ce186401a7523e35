// The teacher's problem between visits. The shape of `Stored` is a stored format.
//
// Any page on her disk can read the browser's storage, so the draft lies there without its seed. The
// seed stays with this tab's history, which outlasts a reload and which no other page can read.

import type { ProblemKeys } from "../engine";
import { remember, remembered } from "../route";
import { readLocal, writeLocal } from "../saved";

export const DRAFT = "euclid.v2.problem";
/** Version 1 kept the problem here with its seed. It stays until she has saved that problem to a file. */
export const OLD_DRAFT = "euclid.v1.teach";

interface Stored {
  keys: ProblemKeys;
  /** A random name for the seed, by which a tab knows whether the one that it has is this draft's. */
  seedName: string | null;
  isSaved: boolean;
}

export interface Draft {
  keys: ProblemKeys;
  /** Whether the problem has a seed that this tab does not know. */
  lacksSeed: boolean;
  /** Whether she has changed nothing since she last opened or saved it. */
  isSaved: boolean;
}

export const valueOf = (keys: ProblemKeys, wanted: string) => keys.find(([name]) => name === wanted)?.[1];
export const withoutSeed = (keys: ProblemKeys) => keys.filter(([name]) => name !== "seed");

function stored(): Stored | undefined {
  return (JSON.parse(readLocal(DRAFT) || "null") as Stored | null) ?? undefined;
}

export function loadDraft(): Draft | undefined {
  const [draft, old] = [stored(), readLocal(OLD_DRAFT)];
  const oldKeys = [...new URLSearchParams(old)];
  if (!draft) return old ? { keys: oldKeys, lacksSeed: false, isSaved: false } : undefined;
  const { keys, seedName, isSaved } = draft;
  const known = remembered().seed;
  const isTheOld = old && valueOf(oldKeys, "uuid") === valueOf(keys, "uuid") && seedName === OLD_DRAFT;
  const seed = known && known.name === seedName ? known.value : isTheOld && valueOf(oldKeys, "seed");
  return { keys: seed ? [...keys, ["seed", seed]] : keys, lacksSeed: Boolean(seedName) && !seed, isSaved };
}

/** `origin` tells whether a seed that is new to this tab is the draft's own, given back, or another. */
export function storeDraft(
  { keys, lacksSeed, isSaved }: Draft,
  origin: "given-back" | "new",
): "kept" | "refused" {
  const [value, known] = [valueOf(keys, "seed"), remembered().seed];
  let seedName = lacksSeed || origin === "given-back" ? (stored()?.seedName ?? null) : null;
  if (value) {
    const isTheOld = value === new URLSearchParams(readLocal(OLD_DRAFT)).get("seed");
    seedName ??= known?.value === value ? known.name : isTheOld ? OLD_DRAFT : `${Math.random()}`;
    remember({ seed: { name: seedName, value } });
  }
  return writeLocal(DRAFT, JSON.stringify({ keys: withoutSeed(keys), seedName, isSaved } satisfies Stored));
}
