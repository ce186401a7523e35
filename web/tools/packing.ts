// Puts files and workers into the page, since one that is opened as a file can fetch nothing.

import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import { gzipSync } from "node:zlib";
import { build, type Plugin, type Rollup } from "vite";

export const pack = (content: string | Uint8Array) => gzipSync(content, { level: 9 }).toString("base64");

/** The packages that stand in for Node's own modules ask for these. */
const STAND_INS = [
  { find: /^process\/$/, replacement: resolve("src/runtimes/javascript/node/ticks.ts") },
  { find: /^(buffer|string_decoder)$/, replacement: "$1/" },
];

/** A file with all that it imports. */
export async function bundle(entry: string, format: "es" | "iife"): Promise<string> {
  const [result] = (await build({
    configFile: false,
    logLevel: "warn",
    resolve: { alias: STAND_INS },
    build: {
      write: false,
      lib: { entry, formats: [format], name: "worker" },
      rolldownOptions: { output: { minify: true, codeSplitting: false } },
    },
  })) as [Rollup.RollupOutput];
  return result.output[0].code;
}

/** The imports that src/embedded.d.ts declares. */
export const embed: Plugin = {
  name: "embed",
  enforce: "pre",
  async load(id) {
    const [entry = "", query] = id.split("?");
    const exported = (text: string) => `export default ${JSON.stringify(text)}`;
    if (query === "base64") return exported(readFileSync(entry).toString("base64"));
    if (query === "packed-module") return exported(pack(Buffer.from(await bundle(entry, "es"))));
    if (query === "script") return exported(await bundle(entry, "iife"));
    return null;
  },
};
