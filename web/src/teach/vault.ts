// What the browser keeps of a class, sealed. The names and shapes here are a stored format.
//
// Chromium gives all the files on a disk one storage, so any page that the teacher opens can read it.
// A class is therefore encrypted under a key made from the bytes of its download, which no student has.

import { type DBSchema, openDB } from "idb";
import { sha256 } from "./downloads";

/** The part of a class that lies in the open, so that she can tell which file opens it. */
export interface Listing {
  id: string;
  title: string;
  /** The time at which it was last changed. */
  date: number;
  opener: string;
  /** The time of the newest file in the download that opens it. */
  newest: number;
  /** It counts the changes, so that a tab can tell that another has made one. */
  revision: number;
}

interface Sealed {
  iv: Uint8Array<ArrayBuffer>;
  bytes: ArrayBuffer;
}

interface Schema extends DBSchema {
  listings: { key: string; value: Listing };
  /** The key is the id of a class and the name of one of its parts. */
  parts: { key: [string, string]; value: Sealed };
}

export const STATE = "state";
const IV_BYTES = 12;

let opening: ReturnType<typeof openDB<Schema>> | undefined;

function database() {
  return (opening ??= openDB<Schema>("euclid.v2.classes", 1, {
    upgrade(fresh) {
      fresh.createObjectStore("listings", { keyPath: "id" });
      fresh.createObjectStore("parts");
    },
  }));
}

/** A browser that refuses storage has no classes. */
export async function listings(): Promise<Listing[]> {
  try {
    return (await (await database()).getAll("listings")).sort((one, other) => other.date - one.date);
  } catch {
    return [];
  }
}

export async function eraseClasses(): Promise<void> {
  const opened = await database();
  await Promise.all([opened.clear("listings"), opened.clear("parts")]);
}

export class Vault {
  private constructor(
    readonly id: string,
    private readonly key: CryptoKey,
  ) {}

  /** `hash` is that of the download which opens the class. */
  static async of(hash: string): Promise<Vault> {
    const secret = await crypto.subtle.digest("SHA-256", new TextEncoder().encode(`key ${hash}`));
    const key = await crypto.subtle.importKey("raw", secret, "AES-GCM", false, ["encrypt", "decrypt"]);
    return new Vault(await sha256(`id ${hash}`), key);
  }

  private async sealed(content: Blob | string): Promise<Sealed> {
    const iv = crypto.getRandomValues(new Uint8Array(IV_BYTES));
    const plain = await new Blob([content]).arrayBuffer();
    return { iv, bytes: await crypto.subtle.encrypt({ name: "AES-GCM", iv }, this.key, plain) };
  }

  async listing(): Promise<Listing | undefined> {
    return (await listings()).find(({ id }) => id === this.id);
  }

  async read(part: string): Promise<Blob | undefined> {
    const sealed = await (await database()).get("parts", [this.id, part]);
    return (
      sealed &&
      new Blob([await crypto.subtle.decrypt({ name: "AES-GCM", iv: sealed.iv }, this.key, sealed.bytes)])
    );
  }

  /** Writes a part that two tabs cannot disagree about. Nothing is written for a class that has been erased. */
  async write(part: string, content: Blob | string): Promise<void> {
    const sealed = await this.sealed(content);
    const change = (await database()).transaction(["listings", "parts"], "readwrite");
    const put = async () => {
      if (await change.objectStore("listings").getKey(this.id))
        await change.objectStore("parts").put(sealed, [this.id, part]);
    };
    await Promise.all([put(), change.done]);
  }

  /** Writes the class's state, unless the kept revision is not the one before that of `listing`. */
  async commit(listing: Listing, state: string): Promise<"kept" | "outdated"> {
    const sealed = await this.sealed(state);
    const change = (await database()).transaction(["listings", "parts"], "readwrite");
    const put = async () => {
      const kept = await change.objectStore("listings").get(this.id);
      if ((kept?.revision ?? 0) !== listing.revision - 1) return "outdated";
      await change.objectStore("listings").put(listing);
      await change.objectStore("parts").put(sealed, [this.id, STATE]);
      return "kept";
    };
    return (await Promise.all([put(), change.done]))[0];
  }

  async erase(): Promise<void> {
    const opened = await database();
    await opened.delete("listings", this.id);
    await opened.delete("parts", IDBKeyRange.bound([this.id], [this.id, []]));
  }
}
