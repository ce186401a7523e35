// Runs a student's program in a sandbox, and ends it when its time is up.

import type { RunResult } from "../../generated/engine";
import type { Ended, Runtime, Task } from "./protocol";
import { Sandbox } from "./sandbox";

interface Habits {
  /** How many times slower it is here than by itself. Its limit is so much longer. */
  slowness: number;
  /** How long it is given to stop itself, in milliseconds. */
  grace: number;
  sandbox: "reused" | "fresh";
}

/** A new Python takes seconds to start, so one is kept, and puts its memory back after each run. */
const HABITS: Record<Runtime, Habits> = {
  python: { slowness: 2, grace: 1500, sandbox: "reused" },
  javascript: { slowness: 1, grace: 0, sandbox: "fresh" },
};

/** Its message names what the program needs and the page does not have. */
export class Lack extends Error {}

export class Runner {
  private readonly habits: Habits;
  private idle: Sandbox;

  constructor(
    runtime: Runtime,
    private readonly address: string,
    private readonly setup?: unknown,
  ) {
    this.habits = HABITS[runtime];
    this.idle = new Sandbox(address, setup);
  }

  /** Gives the version of the language. */
  ready(): Promise<string> {
    return this.idle.ready;
  }

  private replace(): void {
    this.idle = new Sandbox(this.address, this.setup);
  }

  async run({ source, order }: Task): Promise<RunResult> {
    const [sandbox, { slowness, grace }] = [this.idle, this.habits];
    await sandbox.ready;
    // The next one starts while this one works.
    if (this.habits.sandbox === "fresh") this.replace();
    const allowed = order && { ...order, milliseconds: order.milliseconds * slowness };
    return new Promise((resolve, reject) => {
      let [stdout, started] = ["", performance.now()];
      let timer: ReturnType<typeof setTimeout> | undefined;
      const release = (state: "sound" | "broken") => {
        clearTimeout(timer);
        if (state === "broken" && sandbox === this.idle) this.replace();
        if (sandbox !== this.idle) sandbox.end();
      };
      const end = ({ ending, stderr, crash }: Ended, state: "sound" | "broken") => {
        const milliseconds = Math.round((performance.now() - started) / slowness);
        release(state);
        resolve({ ending, stdout, stderr, crash, milliseconds });
      };
      sandbox.give({ source, order: allowed }, (news) => {
        switch (news.kind) {
          case "started": {
            started = performance.now();
            const late: Ended = { ending: "time-limit", stderr: "", crash: null };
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
            return reject(new Lack(news.what));
          case "trouble":
            release("broken");
            return reject(new Error(news.text));
        }
      });
    });
  }
}
