// The browser's copy of the open class. Only one tab writes it: the one that opened the class last.

import type { ClassShown } from "../engine";
import type { Bytes } from "../workers/class-jobs";
import { AUTOSAVES, type Vault } from "./vault";

/** A score that has been typed in a row and not confirmed. */
export interface Typing {
  key: string;
  score: string;
}

export interface Autosaved {
  /** The class file without its files, and an earlier one that has them all. */
  state: Bytes;
  whole: Bytes;
  typing: Typing | undefined;
  fileName: string;
  hasUnsavedChanges: boolean;
}

export class Autosave {
  private release = () => {};
  private isWriter = true;

  private constructor(private readonly vault: Vault) {}

  /** There is none on a plain-http host, or where the browser refuses storage. */
  static async of(secret: string, onTakenOver: () => void): Promise<Autosave | undefined> {
    try {
      const autosave = new Autosave(await AUTOSAVES.vault(secret));
      await autosave.becomeTheWriter(onTakenOver);
      return autosave;
    } catch {
      return undefined;
    }
  }

  get id(): string {
    return this.vault.id;
  }

  private becomeTheWriter(onTakenOver: () => void): Promise<void> {
    return new Promise((resolve, reject) => {
      const hold = () => {
        resolve();
        return new Promise<void>((release) => (this.release = release));
      };
      navigator.locks.request(this.id, { steal: true }, hold).catch((error: Error) => {
        this.isWriter = false;
        if (error.name === "AbortError") onTakenOver();
        reject(error);
      });
    });
  }

  /** An autosave that cannot be read is as good as none, since the class file is the document. */
  async read(): Promise<Autosaved | undefined> {
    const read = (part: string) => this.vault.read(part).catch(() => undefined);
    const [listing, state, whole] = [await this.vault.listing(), await read("state"), await read("whole")];
    if (!listing || !state || !whole) return undefined;
    const typed = new TextDecoder().decode(await read("typing"));
    const typing = typed ? (JSON.parse(typed) as Typing) : undefined;
    return {
      state,
      whole,
      typing,
      fileName: listing.opener,
      hasUnsavedChanges: listing.hasUnsavedChanges ?? true,
    };
  }

  async write(
    shown: ClassShown,
    fileName: string,
    parts: Record<string, Bytes>,
    typing?: Typing,
  ): Promise<void> {
    if (!this.isWriter) throw new Error("another tab has the class");
    const { title, students, hasUnsavedChanges } = shown;
    const listing = {
      title,
      date: Date.now(),
      opener: fileName,
      students: students.length,
      hasUnsavedChanges,
    };
    const typed = new TextEncoder().encode(typing ? JSON.stringify(typing) : "");
    await this.vault.write(listing, { ...parts, typing: typed });
  }

  close(): void {
    this.isWriter = false;
    this.release();
  }
}
