// The Rust engine. Its types are generated from those of src/web, and a refusal is thrown as an Error.

import start, { Engine } from "../generated/engine";
import packed from "../generated/engine_bg.wasm?packed";
import { language } from "./language";
import { unpack } from "./unpack";

export type * from "../generated/engine";

export let engine: Engine;
/** For workers, which start an engine of their own. */
export let engineBytes: Uint8Array<ArrayBuffer>;

export async function startEngine(): Promise<void> {
  engineBytes = unpack(packed);
  await start({ module_or_path: engineBytes });
  engine = new Engine(language);
}
