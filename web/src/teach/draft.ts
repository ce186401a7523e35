// The teacher's problem between visits. The shape of `Stored` is a stored format.
//
// Any page on the disk can read the browser's storage, so the draft is stored without its seed. The
// seed stays in this tab's history, which outlasts a reload and which no other page can read.

import type { ProblemKeys } from "../engine";
import { remember, remembered } from "../route";
import { readLocal, writeLocal } from "../saved";

export const DRAFT = "euclid.v2.problem";
/** Version 1 kept the problem here with its seed. It stays until that problem is saved to a file. */
export const OLD_DRAFT = "euclid.v1.teach";

export interface Draft {
  keys: ProblemKeys;
  /** Whether nothing has changed since it was last opened or saved. */
  isSaved: boolean;
}

interface Stored extends Draft {
  /** A tab's seed is this draft's if it has this name. */
  seedName: string | null;
}

export const valueOf = (keys: ProblemKeys, wanted: string) => keys.find(([name]) => name === wanted)?.[1];
export const without = (keys: ProblemKeys, ...names: string[]) =>
  keys.filter(([name]) => !names.includes(name));

export function loadDraft(): Draft | undefined {
  const stored = JSON.parse(readLocal(DRAFT) || "null") as Stored | null;
  const oldKeys = [...new URLSearchParams(readLocal(OLD_DRAFT))];
  if (!stored) return oldKeys.length ? { keys: oldKeys, isSaved: false } : undefined;
  const { keys, seedName, isSaved } = stored;
  const known = remembered().seed;
  const oldSeed = valueOf(oldKeys, "uuid") === valueOf(keys, "uuid") ? valueOf(oldKeys, "seed") : undefined;
  const seed = known?.name === seedName ? known.value : oldSeed;
  return { keys: seed ? [...keys, ["seed", seed]] : keys, isSaved };
}

export function storeDraft({ keys, isSaved }: Draft): "kept" | "refused" {
  const [value, seedName] = [valueOf(keys, "seed"), valueOf(keys, "uuid") ?? ""];
  remember({ seed: value ? { name: seedName, value } : undefined });
  return writeLocal(
    DRAFT,
    JSON.stringify({ keys: without(keys, "seed"), seedName, isSaved } satisfies Stored),
  );
}
