// Files that the build has compressed and written in base64.

import { decompress } from "lzma1";

/** For the files of the page itself, which LZMA makes a fifth smaller than gzip does. */
export const unpack = (base64: string) =>
  decompress(Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0)));
