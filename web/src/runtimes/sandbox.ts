// A worker in which a student's program can reach nothing.
//
// It starts from a `data:` address, so it has no origin, and hence no storage and no cookies. It
// inherits the page's Content-Security-Policy, which allows no address but `data:` and `blob:`.

import { moduleAddress, type Ready, type Task, type TaskEvent } from "./protocol";

/** The real code comes by message, since browsers limit the length of a worker's address. */
const BOOT = `addEventListener("message", async ({ data, ports: [port] }) => {
  const tell = port.postMessage.bind(port);
  try {
    const work = await (await import(data.address)).serve(tell, data.setup);
    port.onmessage = (event) => work(event.data);
  } catch (error) {
    tell({ kind: "failure", text: error?.message ?? JSON.stringify(error) });
  }
}, { once: true });`;

/** Python takes seconds to start on a slow machine. One that takes this long has failed. */
const START_MILLISECONDS = 90_000;

/** Copies each byte array, and lists it in `transfer`. Left to postMessage, it would be copied several times. */
function withCopiedBytes(value: unknown, transfer: Transferable[]): unknown {
  if (value instanceof Uint8Array) {
    const copy = value.slice();
    transfer.push(copy.buffer);
    return copy;
  }
  if (value?.constructor !== Object) return value;
  return Object.fromEntries(Object.entries(value).map(([key, it]) => [key, withCopiedBytes(it, transfer)]));
}

export class Sandbox {
  private readonly worker = new Worker(moduleAddress(BOOT, "boot"), { type: "module" });
  private readonly channel = new MessageChannel();
  readonly ready: Promise<Ready>;

  constructor(address: string, setup: unknown) {
    const transfer: Transferable[] = [this.channel.port2];
    this.worker.postMessage({ address, setup: withCopiedBytes(setup, transfer) }, transfer);
    this.ready = new Promise((resolve, reject) => {
      const timer = setTimeout(() => reject(new Error("it did not start in time")), START_MILLISECONDS);
      this.listen((news) => {
        clearTimeout(timer);
        if (news.kind === "ready") resolve(news);
        if (news.kind === "failure") reject(new Error(news.text));
      });
    });
  }

  private listen(hear: (news: TaskEvent) => void): void {
    this.channel.port1.onmessage = ({ data }: MessageEvent<TaskEvent>) => hear(data);
    this.worker.onerror = (event) => {
      event.preventDefault();
      hear({ kind: "failure", text: event.message || "the worker failed" });
    };
  }

  give(task: Task, hear: (news: TaskEvent) => void): void {
    this.listen(hear);
    this.channel.port1.postMessage(task);
  }

  end(): void {
    this.listen(() => {});
    this.worker.terminate();
    this.channel.port1.close();
  }
}
