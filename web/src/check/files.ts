// What a file that is opened in the Check view is.

import { bytesIn, decode } from "../decode";
import { engine } from "../engine";
import { say } from "../language";
import { UNREADABLE } from "../parts/text-box";

const MAX_BYTES = 1 << 20;

export type FileKind = "python" | "javascript" | "other" | "text" | "problem" | "unknown";

const KINDS: [RegExp, FileKind][] = [
  [/\.py(\.txt)?$/i, "python"],
  [/\.[cm]?js(\.txt)?$/i, "javascript"],
  [/\.toml(\.txt)?$/i, "problem"],
  [/\.(c|cc|cpp|cxx|c\+\+|cs|go|java|kt|pas|pp|rs|rb|swift|hs|php)(\.txt)?$/i, "other"],
  [/\.txt$|^[^.]*$/i, "text"],
];

export const kindOf = (name: string) => KINDS.find(([pattern]) => pattern.test(name))?.[1] ?? "unknown";

/** Reads a file as text. Any error that it throws is a message for the reader. */
export async function textOf(file: File): Promise<string> {
  if (file.size > MAX_BYTES)
    throw new Error(say("The page accepts files of up to 1 MiB.", "1 MiB 이하의 파일만 받습니다."));
  try {
    return decode(await bytesIn(file), engine);
  } catch (cause) {
    throw new Error(UNREADABLE, { cause });
  }
}
