// The parts of Node.js that judge solutions use: standard input and output, in their usual guises.

/** What a program's surroundings can do to the run. */
export interface Host {
  input: string;
  print: (text: string) => void;
  complain: (text: string) => void;
  exit: (code: number) => never;
  /** Ends the check with no verdict. */
  lacks: (what: string) => never;
  later: (task: () => void) => void;
}

type Listener = (...values: unknown[]) => void;

class Emitter {
  private readonly listeners = new Map<string, Listener[]>();

  on(event: string, listener: Listener): this {
    this.listeners.set(event, [...(this.listeners.get(event) ?? []), listener]);
    return this;
  }

  off(event: string, listener: Listener): this {
    this.listeners.set(event, this.listeners.get(event)?.filter((other) => other !== listener) ?? []);
    return this;
  }

  once(event: string, listener: Listener): this {
    const first: Listener = (...values) => {
      this.off(event, first);
      listener(...values);
    };
    return this.on(event, first);
  }

  addListener(event: string, listener: Listener): this {
    return this.on(event, listener);
  }

  emit(event: string, ...values: unknown[]): void {
    for (const listener of this.listeners.get(event) ?? []) listener(...values);
  }
}

class Bytes extends Uint8Array {
  override toString(_encoding?: string, start?: number, end?: number): string {
    return new TextDecoder().decode(this.subarray(start, end));
  }
}

const bytesOf = (text: string) => new Bytes(new TextEncoder().encode(text));
const textOf = (data: unknown) =>
  data instanceof Uint8Array ? new TextDecoder().decode(data) : String(data);

/** As `console.log` writes its arguments, but for the inside of objects. */
function format([first, ...rest]: unknown[]): string {
  const shown = (value: unknown): string => {
    if (typeof value === "bigint") return `${value}n`;
    return Array.isArray(value) ? `[ ${value.map(shown).join(", ")} ]` : String(value);
  };
  const filled = (mark: string) => (mark === "%%" ? "%" : rest.length ? shown(rest.shift()) : mark);
  const head = typeof first === "string" && rest.length ? first.replace(/%[sdif%]/g, filled) : shown(first);
  return [head, ...rest.map(shown)].join(" ");
}

export function nodeGlobals(host: Host) {
  /** Asking for what Node has and we do not must never count against the program. */
  const partOf = <T extends object>(name: string, members: T): T =>
    new Proxy(members, {
      get: (target, key, receiver) =>
        key in target || typeof key === "symbol" || key === "then"
          ? (Reflect.get(target, key, receiver) as unknown)
          : host.lacks(`${name}.${key}`),
    });
  const bytes = bytesOf(host.input);
  let position = 0;
  const read = (most: number) =>
    bytes.subarray(position, (position = Math.min(bytes.length, position + most)));
  const readAll = (encoding: unknown) => (encoding ? read(Infinity).toString() : read(Infinity));

  function writable(name: string, fd: number, print: Host["print"]) {
    const write = (data: unknown, ...rest: unknown[]) => {
      print(textOf(data));
      const done = rest.at(-1);
      if (typeof done === "function") host.later(done as () => void);
      return true;
    };
    return partOf(name, Object.assign(new Emitter(), { fd, isTTY: undefined, write }));
  }
  const [stdout, stderr] = [writable("stdout", 1, host.print), writable("stderr", 2, host.complain)];

  let encoding: unknown;
  const stdin = Object.assign(new Emitter(), {
    fd: 0,
    isTTY: undefined,
    setEncoding: (name: unknown) => ((encoding = name), stdin),
    resume: () => stdin,
    pause: () => stdin,
    read: () => (position < bytes.length ? readAll(encoding) : null),
    async *[Symbol.asyncIterator]() {
      yield await Promise.resolve(encoding ? host.input : bytes);
    },
  });
  host.later(() => {
    stdin.emit("readable");
    stdin.emit("data", encoding ? host.input : bytes);
    host.later(() => ["end", "close"].forEach((event) => stdin.emit(event)));
  });

  function createInterface(options: { output?: unknown }) {
    const lines = host.input.split("\n").slice(0, -1);
    let state: "open" | "closed" = "open";
    let asker: Listener | undefined;
    const close = () => {
      if (state === "closed") return;
      state = "closed";
      reader.emit("close");
    };
    const reader = Object.assign(new Emitter(), {
      close,
      pause: () => reader,
      resume: () => reader,
      question(prompt: string, answer: Listener) {
        if (options.output) host.print(prompt);
        asker = answer;
      },
      async *[Symbol.asyncIterator]() {
        yield* await Promise.resolve(lines);
      },
    });
    // Node gives all the lines of a chunk at once, even after `close`.
    host.later(() => {
      for (const line of lines) {
        const answer = asker;
        asker = undefined;
        if (answer) answer(line);
        else reader.emit("line", line);
      }
      host.later(close);
    });
    return partOf("readline", reader);
  }

  const isInput = (path: unknown) =>
    path === 0 || (typeof path === "string" && /^\/dev\/(stdin|fd\/0)$/.test(path));
  const opened = (path: unknown) => {
    if (!isInput(path)) throw new Error(`ENOENT: no such file or directory, open '${String(path)}'`);
    return 0;
  };
  const writeTo = (path: unknown, data: unknown) => {
    if (path === 1 || path === "/dev/stdout") host.print(textOf(data));
    if (path === 2 || path === "/dev/stderr") host.complain(textOf(data));
    return textOf(data).length;
  };
  const fs = partOf("fs", {
    readFileSync: (path: unknown, options: unknown) => (opened(path), readAll(options)),
    createReadStream: (path: unknown) => (opened(path), stdin),
    existsSync: isInput,
    writeSync: writeTo,
    writeFileSync: writeTo,
  });
  const process = partOf(
    "process",
    Object.assign(new Emitter(), {
      stdin: partOf("stdin", stdin),
      stdout,
      stderr,
      platform: "linux",
      argv: ["node", "Main.js"],
      env: {},
      exitCode: 0,
      exit: (code?: number): never => host.exit(code ?? process.exitCode),
      nextTick: (task: () => void) => queueMicrotask(task),
    }),
  );
  const modules: Record<string, object> = {
    fs,
    process,
    readline: partOf("readline", { createInterface }),
    os: partOf("os", { EOL: "\n" }),
    path: partOf("path", { join: (...parts: string[]) => parts.join("/") }),
  };
  const logger =
    (print: Host["print"]) =>
    (...values: unknown[]) =>
      print(`${values.length ? format(values) : ""}\n`);
  const [log, error] = [logger(host.print), logger(host.complain)];
  const module = { exports: {} };
  const require = (name: string) => modules[name.replace(/^node:/, "")] ?? host.lacks(`require("${name}")`);
  return {
    require: Object.assign(require, { main: module }),
    module,
    exports: module.exports,
    process,
    console: partOf("console", { log, info: log, debug: log, error, warn: error }),
    Buffer: partOf("Buffer", { from: bytesOf, concat: (parts: Bytes[]) => bytesOf(parts.join("")) }),
    setImmediate: host.later,
    global: globalThis,
    __dirname: "/judge",
    __filename: "/judge/Main.js",
  };
}
