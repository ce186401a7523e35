// Reads a class that version 2 stored in the browser. The hash of its first download is its secret.

import type { ChosenColumns, ProblemKeys, UploadKind } from "../engine";
import { bytesOf } from "../unpack";
import type { Download } from "../workers/class-jobs";
import type { ClassChange } from "./open-class";
import { OLD_CLASSES, sha256, type Vault } from "./vault";

interface State {
  keys: ProblemKeys;
  downloads: { kind: UploadKind; name: string; hash: string; part: string; files: [string, number][] }[];
  /** The roster's bytes are in base 64. */
  roster: { name: string; columns: ChosenColumns; bytes: string } | null;
  decisions: string;
}

export interface OldClass {
  id: string;
  keys: ProblemKeys;
  contents: ClassChange;
  decisions: string;
  /** The names of its downloads that were too large to store, and were not given now. */
  absent: string[];
  /** The given downloads that it did not have. */
  others: Download[];
}

const SLICE_BYTES = 8 << 20;

async function hashOf(blob: Blob): Promise<string> {
  let slices = "";
  for (let start = 0; start < blob.size; start += SLICE_BYTES)
    slices += await sha256(await blob.slice(start, start + SLICE_BYTES).arrayBuffer());
  return sha256(slices);
}

/** The hashes of a download as it is, and as it was at some times. A folder may have gained a late file. */
async function hashesOf({ kind, files }: Download, times: number[]): Promise<string[]> {
  const lines: { line: string; time: number }[] = [];
  for (const { path, content } of files.filter(({ path }) => kind === "zip" || !/(^|\/)\./.test(path))) {
    const [hash, time] = [await hashOf(content), content instanceof File ? content.lastModified : 0];
    lines.push({ line: kind === "zip" ? hash : `${hash} ${path}`, time });
  }
  const linesAt = (time: number) => lines.flatMap((file) => (file.time <= time ? [file.line] : []));
  return Promise.all([Infinity, ...times].map((time) => sha256(linesAt(time).sort().join("\n"))));
}

export async function findOldClass(given: Download[]): Promise<OldClass | undefined> {
  const listings = isSecureContext ? await OLD_CLASSES.listings() : [];
  if (!listings.length) return undefined;
  const byHash = new Map<string, Download>();
  const times = listings.map(({ newest }) => newest ?? 0);
  for (const download of given)
    for (const hash of await hashesOf(download, times)) byHash.set(hash, download);
  for (const [hash, opener] of byHash) {
    const vault = await OLD_CLASSES.vault(hash);
    if (listings.some(({ id }) => id === vault.id)) return read(vault, byHash, opener);
  }
  return undefined;
}

async function read(vault: Vault, given: Map<string, Download>, opener: Download): Promise<OldClass> {
  const { keys, roster, decisions, ...state } = JSON.parse(
    new TextDecoder().decode(await vault.read("state")),
  ) as State;
  const [downloads, absent, others] = [[] as Download[], [] as string[], new Set(given.values())];
  // A fresh download may have replaced the one that opens the class.
  others.delete(opener);
  for (const { kind, name, hash, part, files: sizes } of state.downloads) {
    const same = given.get(hash);
    const files = same?.files ?? split(await vault.read(part), sizes);
    if (same) others.delete(same);
    if (files) downloads.push({ kind, name, files });
    else absent.push(name);
  }
  const contents = { downloads, roster: roster ? { ...roster, bytes: bytesOf(roster.bytes) } : undefined };
  return { id: vault.id, keys, contents, decisions, absent, others: [...others] };
}

/** A download was stored as its files end to end. */
function split(whole: Uint8Array<ArrayBuffer> | undefined, sizes: [string, number][]) {
  let end = 0;
  return (
    whole && sizes.map(([path, size]) => ({ path, content: new Blob([whole.subarray(end, (end += size))]) }))
  );
}
