// The files that a teacher gives, sorted into downloads, each with a hash of its bytes.

import { engine } from "../engine";
import type { GivenFile } from "../parts/opener";
import type { Download } from "../workers/class-jobs";

/** A large file is hashed in slices of this size, since the browser hashes only what is in memory. */
const SLICE_BYTES = 8 << 20;

export interface Hashed extends Download {
  hash: string;
  /** When the newest of its files was last changed. */
  newest: number;
  /** The hash of only the files that were there at a time. A folder may have gained a late file since. */
  hashAt(time: number): Promise<string>;
}

export async function sha256(content: string | ArrayBuffer): Promise<string> {
  const bytes = typeof content === "string" ? new TextEncoder().encode(content) : content;
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", bytes));
  return Array.from(digest, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

async function hashOf(blob: Blob): Promise<string> {
  let slices = "";
  for (let start = 0; start < blob.size; start += SLICE_BYTES)
    slices += await sha256(await blob.slice(start, start + SLICE_BYTES).arrayBuffer());
  return sha256(slices);
}

async function hashed(kind: Download["kind"], name: string, given: GivenFile[]): Promise<Hashed> {
  const files = given.map(({ path, file }) => ({ path, blob: file }));
  // A page on a plain http host has no cryptography, and keeps nothing.
  const hashAll = (text: string) => (isSecureContext ? sha256(text) : Promise.resolve(text));
  const lines: { line: string; time: number }[] = [];
  for (const { path, file } of given.filter(({ path }) => kind === "zip" || !/(^|\/)\./.test(path))) {
    const content = isSecureContext ? await hashOf(file) : `${name} ${file.size} ${file.lastModified}`;
    lines.push({ line: kind === "zip" ? content : `${content} ${path}`, time: file.lastModified });
  }
  const hashAt = (time: number) =>
    hashAll(
      lines
        .flatMap((file) => (file.time <= time ? [file.line] : []))
        .sort()
        .join("\n"),
    );
  const newest = lines.reduce((most, { time }) => Math.max(most, time), 0);
  return { kind, name, files, newest, hashAt, hash: await hashAt(newest) };
}

/** As for the command, each zip or folder is a download, and the files that are left make one together. */
export async function downloadsOf(given: GivenFile[]): Promise<Hashed[]> {
  const [downloads, folders, loose] = [[] as Hashed[], new Map<string, GivenFile[]>(), [] as GivenFile[]];
  for (const { path, file } of given) {
    const [top = "", ...rest] = path.split("/");
    if (engine.isAnUpload(top) || (!rest.length && !/\.zip$/i.test(top))) loose.push({ path, file });
    else if (!rest.length) downloads.push(await hashed("zip", top, [{ path, file }]));
    else (folders.get(top) ?? folders.set(top, []).get(top))?.push({ path: rest.join("/"), file });
  }
  for (const [name, files] of folders) downloads.push(await hashed("folder", name, files));
  if (loose.length) downloads.push(await hashed("folder", "", loose));
  return downloads;
}

/** Two downloads may have one name, and their files must still have different paths. */
export function withFreeName<D extends Download>(download: D, others: Download[]): D {
  const paths = new Set(download.files.map(({ path }) => path));
  const isTaken = (name: string) =>
    others.some((other) => other.name === name && (name || other.files.some(({ path }) => paths.has(path))));
  let [name, number] = [download.name, 1];
  while (isTaken(name)) name = download.name.replace(/(\.zip)?$/i, ` (${++number})$1`).trim();
  return { ...download, name };
}
