// Node's timers. A program has ended once none is left to wait for.

type Callback = (...values: unknown[]) => void;

const [startTimer, stopTimer] = [setTimeout.bind(globalThis), clearTimeout.bind(globalThis)];

export class Timers {
  private readonly awaited = new Set<object>();
  private readonly cancellers = new WeakMap<object, () => void>();
  /** A message comes without the delay that browsers add to a chain of timers. */
  private readonly channel = new MessageChannel();
  private readonly soon: (() => void)[] = [];

  constructor(private readonly onIdle: () => void) {
    this.channel.port1.onmessage = () => this.soon.shift()?.();
  }

  private next(task: () => void): void {
    this.soon.push(task);
    this.channel.port2.postMessage(null);
  }

  /** Looks, once the promises of this turn have settled, whether anything is left. */
  private watch(): void {
    this.next(() => this.awaited.size === 0 && this.onIdle());
  }

  private start(kind: "immediate" | "timeout" | "interval", task: () => void, delay = 0): object {
    let state: "set" | "cleared" = "set";
    let id: ReturnType<typeof startTimer> | undefined;
    const timer = {
      ref: () => (this.awaited.add(timer), timer),
      unref: () => (this.awaited.delete(timer), timer),
    };
    const fire = () => {
      if (state === "cleared") return;
      if (kind === "interval") id = startTimer(fire, delay);
      else this.awaited.delete(timer);
      task();
      this.watch();
    };
    this.cancellers.set(timer, () => {
      state = "cleared";
      stopTimer(id);
    });
    if (kind === "immediate") this.next(fire);
    else id = startTimer(fire, delay);
    return timer.ref();
  }

  private readonly clear = (timer: object) => {
    this.cancellers.get(timer)?.();
    this.awaited.delete(timer);
    this.watch();
  };

  readonly globals = {
    setImmediate: (task: Callback, ...values: unknown[]) => this.start("immediate", () => task(...values)),
    setTimeout: (task: Callback, delay?: number, ...values: unknown[]) =>
      this.start("timeout", () => task(...values), delay),
    setInterval: (task: Callback, delay?: number, ...values: unknown[]) =>
      this.start("interval", () => task(...values), delay),
    clearImmediate: this.clear,
    clearTimeout: this.clear,
    clearInterval: this.clear,
  };
}
