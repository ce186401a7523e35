// Runs a student's program in a sandbox, and ends it when its time is up.

import type { RunOrder, RunResult } from "../../generated/engine";
import { Stopped, Unsupported } from "./errors";
import type { Ended, OwnFiles, Runtime } from "./protocol";
import { Sandbox } from "./sandbox";

interface RuntimeSettings {
  /** How many times slower it is here than by itself. Its limit is so much longer. */
  slowness: number;
  /** How long it is given to stop itself, in milliseconds. */
  grace: number;
  freshFor: "each program" | "each run";
}

/** Python is slow to start, so a program keeps its own, which puts its memory back after each run. */
const SETTINGS: Record<Runtime, RuntimeSettings> = {
  python: { slowness: 2, grace: 1500, freshFor: "each program" },
  javascript: { slowness: 1, grace: 0, freshFor: "each run" },
};

const MILLISECONDS_TO_SHOW_A_REPORT = 100;

/** When the next sandbox starts. That slows the program which runs, but another may be waiting. */
export type NextStart = "at once" | "afterwards";

/** The sandboxes of one language. One is started ahead of need, so that no program waits long. */
export class SandboxPool {
  private spare: Sandbox | undefined;
  private snapshot: unknown;
  /** Gives the version of the language. */
  readonly ready: Promise<string>;

  constructor(
    readonly runtime: Runtime,
    private readonly address: string,
    private readonly setup: object = {},
  ) {
    this.spare = new Sandbox(address, setup);
    this.ready = this.spare.ready.then(({ version, snapshot }) => {
      this.snapshot = snapshot;
      return version;
    });
  }

  async take(next: NextStart): Promise<Sandbox> {
    await this.ready;
    const taken = this.refill();
    this.spare = undefined;
    if (next === "at once") this.refill();
    await taken.ready;
    return taken;
  }

  refill(): Sandbox {
    return (this.spare ??= new Sandbox(this.address, { ...this.setup, snapshot: this.snapshot }));
  }
}

/** The runs of one program. */
export class Runner {
  private readonly settings: RuntimeSettings;
  private sandbox: Sandbox | undefined;
  private abort: (() => void) | undefined;
  private isOver = false;

  constructor(
    private readonly pool: SandboxPool,
    private readonly files: OwnFiles,
    private readonly next: NextStart,
  ) {
    this.settings = SETTINGS[pool.runtime];
  }

  /** A run that is going on fails, and so does any later one. */
  end(): void {
    this.isOver = true;
    this.abort?.();
    this.discard();
    // Starting a worker copies many megabytes, which the report should not wait for.
    setTimeout(() => this.pool.refill(), MILLISECONDS_TO_SHOW_A_REPORT);
  }

  private discard(): void {
    this.sandbox?.end();
    this.sandbox = undefined;
  }

  async run(source: string, order?: RunOrder): Promise<RunResult> {
    const { slowness, grace, freshFor } = this.settings;
    if (!this.isOver) this.sandbox ??= await this.pool.take(freshFor === "each run" ? "at once" : this.next);
    const { sandbox } = this;
    if (this.isOver || !sandbox) {
      this.discard();
      throw new Stopped();
    }
    const allowed = order ? { ...order, milliseconds: order.milliseconds * slowness } : null;
    return new Promise((resolve, reject) => {
      let [stdout, started] = ["", performance.now()];
      let timer: ReturnType<typeof setTimeout> | undefined;
      const release = (state: "sound" | "broken") => {
        clearTimeout(timer);
        if (state === "broken" || freshFor === "each run") this.discard();
      };
      const end = ({ ending, stderr, memoryBytes, crash }: Ended, state: "sound" | "broken") => {
        const milliseconds = Math.round((performance.now() - started) / slowness);
        release(state);
        resolve({ ending, stdout, stderr, memoryBytes, crash, milliseconds });
      };
      this.abort = () => {
        release("broken");
        reject(new Stopped());
      };
      sandbox.give({ source, files: this.files, order: allowed }, (news) => {
        switch (news.kind) {
          case "started": {
            started = performance.now();
            const late: Ended = { ending: "time-limit", stderr: "", memoryBytes: 0, crash: null };
            if (allowed) timer = setTimeout(() => end(late, "broken"), allowed.milliseconds + grace);
            break;
          }
          case "printed":
            stdout += news.text;
            break;
          case "ended":
            return end(news, "sound");
          case "lacks":
            release("sound");
            return reject(new Unsupported(news.what));
          case "failure":
            release("broken");
            return reject(new Error(news.text));
        }
      });
    });
  }
}
