// Node's `readline`, for input that is no terminal. No package has it.

import { EventEmitter } from "events";
import type { Readable, Writable } from "readable-stream";
import { type Host, partOf } from "../host";

interface Options {
  input: Readable;
  output?: Writable | undefined;
  prompt?: string;
  terminal?: boolean;
}

class Interface extends EventEmitter {
  closed = false;
  private rest = "";
  private answer: ((line: string) => void) | undefined;
  private promptText: string;
  private readonly onData = (chunk: unknown) => {
    const lines = (this.rest + String(chunk)).split(/\r?\n/);
    this.rest = lines.pop() ?? "";
    // As in Node, all the lines of a chunk come at once, even after `close`.
    for (const line of lines) this.give(line);
  };
  private readonly onEnd = () => {
    if (this.rest) this.emit("line", this.rest);
    this.close();
  };

  constructor(private readonly options: Options) {
    super();
    this.promptText = options.prompt ?? "> ";
    options.input.on("data", this.onData).on("end", this.onEnd).resume();
  }

  private give(line: string): void {
    const { answer } = this;
    this.answer = undefined;
    if (answer) answer(line);
    else this.emit("line", line);
  }

  close(): void {
    if (this.closed) return;
    this.closed = true;
    this.options.input.pause().off("data", this.onData).off("end", this.onEnd);
    this.emit("close");
  }

  pause(): this {
    this.options.input.pause();
    return this;
  }

  resume(): this {
    this.options.input.resume();
    return this;
  }

  setPrompt(text: string): void {
    this.promptText = text;
  }

  prompt(): void {
    this.options.output?.write(this.promptText);
  }

  question(query: string, answer: (line: string) => void): unknown {
    if (this.closed) throw new Error("readline was closed");
    this.options.output?.write(query);
    this.answer ??= answer;
    return undefined;
  }

  /** Lines are kept from now on, whether or not the loop has asked for them yet. */
  [Symbol.asyncIterator](): AsyncIterator<string> {
    const lines: string[] = [];
    let wake = () => {};
    this.on("line", (line: string) => (lines.push(line), wake())).on("close", () => wake());
    const isClosed = () => this.closed;
    return (async function* () {
      while (lines.length || !isClosed()) {
        if (lines.length) yield* lines.splice(0);
        else await new Promise<void>((resolve) => (wake = resolve));
      }
    })();
  }
}

class PromisingInterface extends Interface {
  override question(query: string): Promise<string> {
    return new Promise((resolve) => super.question(query, resolve));
  }
}

export function readline(host: Host) {
  const maker = (Kind: typeof Interface) => (first: Options | Readable, output?: Writable) => {
    const options: Options = "input" in first ? first : { input: first, output };
    if (options.terminal) host.lacks("readline with terminal: true");
    return new Kind(options);
  };
  const promises = partOf(host, "readline/promises", { createInterface: maker(PromisingInterface) });
  return partOf(host, "readline", { createInterface: maker(Interface), promises });
}
