// The Rust engine. Its types are generated from those of src/web, and a refusal is thrown as an Error.

import { XzReadableStream } from "xz-decompress";
import start, { Engine } from "../generated/engine";
import packed from "../generated/engine_bg.xz?base64";
import { language } from "./language";
import { bytesOf } from "./unpack";

export type * from "../generated/engine";

export let engine: Engine;
/** The compiled engine, from which each worker starts one of its own. */
export let engineModule: WebAssembly.Module;

export async function startEngine(): Promise<void> {
  const wasm = new XzReadableStream(new Blob([bytesOf(packed)]).stream());
  engineModule = await WebAssembly.compileStreaming(
    new Response(wasm, { headers: { "Content-Type": "application/wasm" } }),
  );
  await start({ module_or_path: engineModule });
  engine = new Engine(language);
}
