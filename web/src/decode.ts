// A file as text, by its byte-order mark or else as UTF-8.

import type { Engine } from "../generated/engine";

export async function decode(file: Blob, engine: Engine): Promise<string> {
  const bytes = new Uint8Array(await file.arrayBuffer());
  return new TextDecoder(engine.encoding(bytes.subarray(0, 3))).decode(bytes);
}
