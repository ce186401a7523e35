// The standard streams, as on a judge: input and output are files.

import { Buffer } from "buffer/";
import { Readable, Writable } from "readable-stream";
import type { Host } from "../host";

/** Node reads a file in pieces of this size. */
const CHUNK = 64 << 10;

export class Streams {
  private position = 0;
  readonly stdin: Readable;
  readonly stdout: Writable;
  readonly stderr: Writable;

  constructor(private readonly host: Host) {
    this.stdin = Object.assign(this.reader(), { fd: 0 });
    this.stdout = this.writer(1);
    this.stderr = this.writer(2);
  }

  /** What is read is gone, however it is read. */
  read(most = Infinity): Buffer {
    const bytes = this.host.input.subarray(this.position, this.position + most);
    this.position += bytes.length;
    return Buffer.from(bytes);
  }

  write(fd: 1 | 2, bytes: Uint8Array): void {
    if (fd === 1) this.host.output.print(bytes);
    else this.host.output.complain(bytes);
  }

  reader(): Readable {
    const push = () => {
      const bytes = this.read(CHUNK);
      stream.push(bytes.length ? bytes : null);
    };
    const stream = new Readable({ highWaterMark: CHUNK, read: () => this.host.later(push) });
    return stream;
  }

  private writer(fd: 1 | 2): Writable {
    const write = (bytes: Uint8Array, _: unknown, done: () => void) => {
      this.write(fd, bytes);
      done();
    };
    return Object.assign(new Writable({ write }), { fd });
  }
}
