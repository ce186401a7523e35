// What a running program prints.

import type { Tell } from "./protocol";

const CHUNK = 16 << 10;
const MAX_STDERR = 64 << 10;

export class Output {
  private readonly decoders = { stdout: new TextDecoder(), stderr: new TextDecoder() };
  private unsent = "";
  private writes = 0;
  private bytes = 0;
  /** The end of stderr, if it is long. */
  stderr = "";

  /** The first `singleWrites` are sent at once, so that they are not lost if the worker is terminated. */
  constructor(
    private readonly tell: Tell,
    private readonly singleWrites: number,
    private readonly mostBytes: number,
    private readonly onFlood: () => never,
  ) {}

  print(bytes: Uint8Array): void {
    this.bytes += bytes.length;
    if (this.bytes > this.mostBytes) this.onFlood();
    this.unsent += this.decoders.stdout.decode(bytes, { stream: true });
    if (++this.writes <= this.singleWrites || this.unsent.length > CHUNK) this.flush();
  }

  complain(bytes: Uint8Array): void {
    this.stderr += this.decoders.stderr.decode(bytes, { stream: true });
    if (this.stderr.length > 2 * MAX_STDERR) this.stderr = this.stderr.slice(-MAX_STDERR);
  }

  flush(): void {
    this.tell({ kind: "printed", text: this.unsent });
    this.unsent = "";
  }
}
