// Encrypted storage for one class. The names and shapes here are a stored format.
//
// Chromium gives all the files on a disk one storage, so any page that the teacher opens can read it.
// A class is therefore encrypted under a key that is derived from a secret, which the browser does not store.

import { type DBSchema, type IDBPDatabase, openDB } from "idb";
import type { Bytes } from "../workers/class-jobs";

interface Sealed {
  iv: Bytes;
  bytes: ArrayBuffer;
}

/** The part of a class that is not encrypted, by which the teacher tells it from the others. */
export interface Listing {
  id: string;
  title: string;
  /** The time at which it was last changed. */
  date: number;
  /** The name of the file that opens it. */
  opener: string;
  /** Version 2 has the time of the newest file in the download that opens it. */
  newest?: number;
  /** Version 3 has these. */
  students?: number;
  hasUnsavedChanges?: boolean;
}

interface Schema extends DBSchema {
  listings: { key: string; value: Listing };
  /** The key is the id of a class and the name of one of its parts. */
  parts: { key: [string, string]; value: Sealed };
}

const IV_BYTES = 12;

export const hex = (bytes: Uint8Array) =>
  Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");

export async function sha256(content: string | ArrayBuffer): Promise<string> {
  const bytes = typeof content === "string" ? new TextEncoder().encode(content) : content;
  return hex(new Uint8Array(await crypto.subtle.digest("SHA-256", bytes)));
}

/** The classes of one version of the format. */
export class Shelf {
  private opening: Promise<IDBPDatabase<Schema>> | undefined;

  constructor(private readonly name: string) {}

  database(): Promise<IDBPDatabase<Schema>> {
    return (this.opening ??= openDB<Schema>(this.name, 1, {
      upgrade(fresh) {
        fresh.createObjectStore("listings", { keyPath: "id" });
        fresh.createObjectStore("parts");
      },
    }));
  }

  /** A browser that refuses storage has no classes. The newest comes first. */
  async listings(): Promise<Listing[]> {
    try {
      return (await (await this.database()).getAll("listings")).sort((one, other) => other.date - one.date);
    } catch {
      return [];
    }
  }

  async erase(id: string): Promise<void> {
    const database = await this.database();
    await database.delete("listings", id);
    await database.delete("parts", IDBKeyRange.bound([id], [id, []]));
  }

  async vault(secret: string): Promise<Vault> {
    const bytes = await crypto.subtle.digest("SHA-256", new TextEncoder().encode(`key ${secret}`));
    const key = await crypto.subtle.importKey("raw", bytes, "AES-GCM", false, ["encrypt", "decrypt"]);
    return new Vault(await this.database(), await sha256(`id ${secret}`), key);
  }
}

/** The secret of an autosave is in its class file. */
export const AUTOSAVES = new Shelf("euclid.v3.classes");
/** In version 2, the secret was the hash of the class's first download. */
export const OLD_CLASSES = new Shelf("euclid.v2.classes");

export class Vault {
  constructor(
    private readonly database: IDBPDatabase<Schema>,
    readonly id: string,
    private readonly key: CryptoKey,
  ) {}

  listing(): Promise<Listing | undefined> {
    return this.database.get("listings", this.id);
  }

  async read(part: string): Promise<Bytes | undefined> {
    const sealed = await this.database.get("parts", [this.id, part]);
    if (!sealed) return undefined;
    return new Uint8Array(
      await crypto.subtle.decrypt({ name: "AES-GCM", iv: sealed.iv }, this.key, sealed.bytes),
    );
  }

  /** Writes the listing and all the parts, or nothing. */
  async write(listing: Omit<Listing, "id">, parts: Record<string, Bytes>): Promise<void> {
    const sealed: [string, Sealed][] = [];
    for (const [name, plain] of Object.entries(parts)) {
      const iv = crypto.getRandomValues(new Uint8Array(IV_BYTES));
      sealed.push([
        name,
        { iv, bytes: await crypto.subtle.encrypt({ name: "AES-GCM", iv }, this.key, plain) },
      ]);
    }
    const change = this.database.transaction(["listings", "parts"], "readwrite");
    const put = async () => {
      await change.objectStore("listings").put({ ...listing, id: this.id });
      for (const [name, value] of sealed) await change.objectStore("parts").put(value, [this.id, name]);
    };
    await Promise.all([put(), change.done]);
  }
}
