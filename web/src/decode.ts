// A file as bytes, and bytes as text: by their byte-order mark, or else as UTF-8.

import type { Engine } from "../generated/engine";

export const bytesIn = async (file: Blob) => new Uint8Array(await file.arrayBuffer());

export function decode(bytes: Uint8Array, engine: Engine): string {
  return new TextDecoder(engine.encoding(bytes.subarray(0, 3))).decode(bytes);
}
