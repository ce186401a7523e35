// A class as it is written to its vault, and read back. The shape of `State` is a stored format.

import type { ChosenColumns, ProblemKeys, UploadKind } from "../engine";
import { say } from "../language";
import { bytesOf } from "../unpack";
import type { Download, Given } from "../workers/class-jobs";
import type { Hashed } from "./downloads";
import { type Listing, listings, STATE, Vault } from "./vault";

/** A larger download is not copied into the browser, so she must give it again. */
const MOST_BYTES = 256 << 20;
const RESULTS = "results";

interface State {
  keys: ProblemKeys;
  downloads: { kind: UploadKind; name: string; hash: string; part: string; files: [string, number][] }[];
  /** The roster's bytes are in base 64. */
  roster: { name: string; columns: ChosenColumns; bytes: string } | null;
  decisions: string;
}

export type KnownDownload = Download & { hash: string };

export interface Contents extends Given {
  downloads: KnownDownload[];
}

export class KeptClass {
  /** The downloads of which the browser has no copy, and which she has not given again. */
  absent: State["downloads"] = [];
  /** For the hash of each download that has been written or read, the name of its part. */
  private readonly parts = new Map<string, string>();
  private listing: Listing;

  private constructor(
    private readonly vault: Vault,
    private readonly opener: Hashed,
    /** How many entries the download that opens the class has. */
    readonly entries: number,
  ) {
    const files = opener.files.length;
    // The name of one student's zip, or of loose files, could be a student's name.
    const name =
      opener.name && entries > 1
        ? opener.name
        : say(`the same files, ${files} in all`, `같은 파일 ${files}개`);
    this.listing = { id: vault.id, title: "", date: 0, opener: name, newest: opener.newest, revision: 0 };
  }

  static async create(opener: Hashed, entries: number): Promise<KeptClass> {
    return new KeptClass(await Vault.of(opener.hash), opener, entries);
  }

  /** The kept class that this download opens, if there is one. */
  static async find(download: Hashed, entries: number): Promise<KeptClass | undefined> {
    for (const { id, newest } of isSecureContext ? await listings() : []) {
      for (const hash of [download.hash, await download.hashAt(newest)]) {
        const vault = await Vault.of(hash);
        if (vault.id === id) return new KeptClass(vault, download, entries);
      }
    }
    return undefined;
  }

  get id(): string {
    return this.vault.id;
  }

  get openedBy(): string {
    return this.listing.opener;
  }

  /** Whether another tab has changed the class since this one last read or wrote it. */
  async isOutdated(): Promise<boolean> {
    return ((await this.vault.listing())?.revision ?? 0) > this.listing.revision;
  }

  /** `known` are downloads that this tab already has. */
  async read(known: KnownDownload[]): Promise<{ contents: Contents; decisions: string }> {
    this.listing = (await this.vault.listing()) ?? this.listing;
    const state = JSON.parse((await (await this.vault.read(STATE))?.text()) ?? "") as State;
    const downloads: KnownDownload[] = [];
    this.absent = [];
    for (const download of state.downloads) {
      const { kind, name, hash, part } = download;
      this.parts.set(hash, part);
      const files = [this.opener, ...known].find((other) => other.hash === hash)?.files;
      const found = files ?? cut(await this.vault.read(part), download.files);
      if (found) downloads.push({ kind, name, hash, files: found });
      else this.absent.push(download);
    }
    const bytes = bytesOf(state.roster?.bytes ?? "");
    const roster = state.roster ? { ...state.roster, blob: new Blob([bytes]) } : undefined;
    return { contents: { keys: state.keys, downloads, roster }, decisions: state.decisions };
  }

  /** The download that opens the class is not added again once a fresh one has replaced it. */
  async hasHad(download: Hashed): Promise<boolean> {
    return (await Vault.of(download.hash)).id === this.id;
  }

  async write({ keys, downloads, roster }: Contents, title: string, decisions: string) {
    const added = downloads.filter(({ hash }) => !this.parts.has(hash));
    const parts = new Map([...this.parts, ...added.map(({ hash }) => [hash, crypto.randomUUID()] as const)]);
    this.absent = this.absent.filter(({ hash }) => !downloads.some((other) => other.hash === hash));
    const listed = downloads.map(({ kind, name, hash, files }) => {
      const sizes = files.map(({ path, blob }): [string, number] => [path, blob.size]);
      return { kind, name, hash, part: parts.get(hash) ?? "", files: sizes };
    });
    const bytes = new Uint8Array((await roster?.blob.arrayBuffer()) ?? new ArrayBuffer(0));
    const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
    const state: State = {
      keys,
      downloads: [...listed, ...this.absent],
      roster: roster ? { name: roster.name, columns: roster.columns, bytes: base64 } : null,
      decisions,
    };
    const listing = { ...this.listing, title, date: Date.now(), revision: this.listing.revision + 1 };
    if ((await this.vault.commit(listing, JSON.stringify(state))) === "outdated") return "outdated";
    this.listing = listing;
    for (const { hash, files } of added) {
      const [part, copy] = [parts.get(hash) ?? "", new Blob(files.map(({ blob }) => blob))];
      const isTheOpener = hash === this.opener.hash && this.opener.kind === "zip";
      this.parts.set(hash, part);
      // A download that finds no room is asked for again, and no decision depends on its copy.
      if (!isTheOpener && copy.size <= MOST_BYTES) await this.vault.write(part, copy).catch(() => {});
    }
    return "kept";
  }

  /** Results that cannot be read cost only time. */
  async readResults(): Promise<string> {
    return (await (await this.vault.read(RESULTS).catch(() => undefined))?.text()) ?? "";
  }

  writeResults(results: string): Promise<void> {
    return this.vault.write(RESULTS, results);
  }

  erase(): Promise<void> {
    return this.vault.erase();
  }
}

/** A download is kept as its files end to end. */
function cut(whole: Blob | undefined, files: [string, number][]): Download["files"] | undefined {
  let end = 0;
  return whole && files.map(([path, size]) => ({ path, blob: whole.slice(end, (end += size)) }));
}
