// Node's `fs`, on a judge that has no file but the standard streams.

import { Buffer } from "buffer/";
import { type Host, partOf } from "../host";
import type { Streams } from "./streams";

type Options = string | { encoding?: string | null } | null | undefined;

const DESCRIPTORS: [RegExp, 0 | 1 | 2][] = [
  [/^(\.?\/)?dev\/(stdin|fd\/0)$/, 0],
  [/^\/dev\/(stdout|fd\/1)$/, 1],
  [/^\/dev\/(stderr|fd\/2)$/, 2],
];

function descriptorOf(path: unknown): number | undefined {
  if (typeof path === "number") return path;
  return DESCRIPTORS.find(([pattern]) => pattern.test(String(path)))?.[1];
}

const encodingOf = (options: Options) => (typeof options === "string" ? options : options?.encoding);

export function fileSystem(host: Host, streams: Streams) {
  function openInput(path: unknown): void {
    if (descriptorOf(path) === 0) return;
    const error = new Error(`ENOENT: no such file or directory, open '${String(path)}'`);
    throw Object.assign(error, { code: "ENOENT" });
  }

  function readFileSync(path: unknown, options?: Options): string | Buffer {
    openInput(path);
    const [bytes, encoding] = [streams.read(), encodingOf(options)];
    return encoding ? bytes.toString(encoding) : bytes;
  }

  const readLater = (path: unknown, options?: Options) =>
    new Promise<void>((resolve) => host.later(resolve)).then(() => readFileSync(path, options));

  function readFile(path: unknown, ...rest: unknown[]): void {
    const done = rest.pop() as (error: unknown, data?: unknown) => void;
    void readLater(path, rest[0] as Options).then((data) => done(null, data), done);
  }

  function readSync(
    fd: number,
    into: Uint8Array,
    offset: unknown = 0,
    length?: number,
    at?: unknown,
  ): number {
    if (fd !== 0 || typeof offset !== "number" || typeof at === "number")
      host.lacks("this use of fs.readSync");
    const bytes = streams.read(length ?? into.length - offset);
    into.set(bytes, offset);
    return bytes.length;
  }

  function write(path: unknown, data: unknown, offset = 0, length = Infinity): number {
    const fd = descriptorOf(path);
    if (fd !== 1 && fd !== 2) return host.lacks("files that a program writes");
    if (typeof data !== "string" && !(data instanceof Uint8Array)) {
      throw new TypeError('The "data" argument must be of type string or an instance of Buffer');
    }
    const bytes = typeof data === "string" ? Buffer.from(data) : data.subarray(offset, offset + length);
    streams.write(fd, bytes);
    return bytes.length;
  }

  function createReadStream(path: unknown, options?: Options & { fd?: number }) {
    openInput(options?.fd ?? path);
    const [stream, encoding] = [streams.reader(), encodingOf(options)];
    return encoding ? stream.setEncoding(encoding) : stream;
  }

  const writeFileSync = (path: unknown, data: unknown) => void write(path, data);
  return partOf(host, "fs", {
    readFileSync,
    readFile,
    readSync,
    createReadStream,
    openSync: (path: unknown) => descriptorOf(path) ?? host.lacks(`fs.openSync("${String(path)}")`),
    closeSync: () => {},
    existsSync: (path: unknown) => descriptorOf(path) !== undefined,
    writeSync: write,
    writeFileSync,
    appendFileSync: writeFileSync,
    promises: partOf(host, "fs.promises", { readFile: readLater }),
  });
}
