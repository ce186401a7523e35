// The parts of Node.js that judge solutions use, put together.

import { Buffer } from "buffer/";
import { EventEmitter } from "events";
import { format, inspect } from "node-inspect-extracted";
import stream from "readable-stream";
import { StringDecoder } from "string_decoder";
import { type Host, partOf } from "../host";
import { fileSystem } from "./fs";
import { readline } from "./readline";
import { Streams } from "./streams";
import { nextTick } from "./ticks";

const FOLDER = "/judge";
/** Node's buffers have a `Slice` and a `Write` for each of these, and the package has none. */
const RAW_ENCODINGS = ["ascii", "latin1", "utf8", "hex", "base64", "ucs2"];

function processOf(host: Host, { stdin, stdout, stderr }: Streams) {
  const members = {
    ...{ stdin, stdout, stderr, nextTick },
    platform: "linux",
    argv: ["node", `${FOLDER}/Main.js`],
    env: {},
    exitCode: undefined as number | undefined,
    cwd: () => FOLDER,
    exit(code?: number): never {
      if (code !== undefined) process.exitCode = code;
      const listeners = process.listeners("exit");
      process.removeAllListeners("exit");
      for (const listener of listeners) listener.call(process, process.exitCode ?? 0);
      return host.exit(Number(process.exitCode ?? 0));
    },
  };
  const process = Object.assign(new EventEmitter(), members);
  return process;
}

export function node(host: Host) {
  const streams = new Streams(host);
  const process = processOf(host, streams);
  const logger =
    (name: "stdout" | "stderr") =>
    (...values: unknown[]) =>
      void process[name].write(`${format(...values)}\n`);
  const [log, error] = [logger("stdout"), logger("stderr")];
  const console = partOf(host, "console", { log, info: log, debug: log, error, warn: error });
  for (const name of RAW_ENCODINGS.flatMap((encoding) => [`${encoding}Slice`, `${encoding}Write`])) {
    Object.assign(Buffer.prototype, { [name]: () => host.lacks(`buffer.${name}`) });
  }

  const [fs, lines] = [fileSystem(host, streams), readline(host)];
  const part = <T extends object>(name: string, members: T) => partOf(host, name, members);
  const join = (...parts: string[]) => parts.join("/").replace(/\/+/g, "/");
  const modules: Record<string, object> = {
    fs,
    "fs/promises": fs.promises,
    readline: lines,
    "readline/promises": lines.promises,
    process: part("process", process),
    console,
    events: part("events", EventEmitter),
    stream,
    buffer: part("buffer", { Buffer }),
    string_decoder: { StringDecoder },
    util: part("util", { format, inspect, TextDecoder, TextEncoder }),
    os: part("os", { EOL: "\n" }),
    path: part("path", { join, sep: "/" }),
    perf_hooks: part("perf_hooks", { performance }),
  };
  const require = (name: string) => modules[name.replace(/^node:/, "")] ?? host.lacks(`require("${name}")`);
  const module = { exports: {} };
  return {
    process,
    require,
    globals: {
      process: modules.process,
      console,
      Buffer,
      global: globalThis,
    },
    /** What a script has and a module does not. */
    locals: {
      exports: module.exports,
      require: Object.assign(require, { main: module }),
      module,
      __filename: `${FOLDER}/Main.js`,
      __dirname: FOLDER,
    },
  };
}

export type Node = ReturnType<typeof node>;
