// A class inside the engine's worker: it reads the teacher's files, and runs the programs that the engine asks for.

import type {
  ChangeOrder,
  Classroom,
  Contents,
  Engine,
  FieldName,
  ProblemKeys,
  ProgramShown,
  Round,
  Runtime,
  Upload,
  UploadKind,
} from "../../generated/engine";
import { Stopped, Unsupported } from "../runtimes/errors";
import { ALL_MODES, type Programs } from "./programs";

declare const FileReaderSync: new () => { readAsArrayBuffer(blob: Blob): ArrayBuffer };

export type Bytes = Uint8Array<ArrayBuffer>;

export interface Download<Content = Blob> {
  kind: UploadKind;
  name: string;
  files: { path: string; content: Content }[];
}

/** A download is sent as bytes only where the worker cannot read a Blob. */
export type Readable = Download<Blob | Bytes>;

function sliceOf(content: Blob | Bytes, start: number, end: number): Bytes {
  if (!(content instanceof Blob)) return content.subarray(start, end);
  return new Uint8Array(new FileReaderSync().readAsArrayBuffer(content.slice(start, end)));
}

export class ClassJobs {
  private open: Classroom | undefined;
  /** The files that the engine is reading. It knows each by its index here. */
  private reading: (Blob | Bytes)[] = [];
  private stopper = new AbortController();

  constructor(
    private readonly engine: Engine,
    private readonly programs: Programs,
  ) {
    // The engine reads only the slices that it needs, so a large download is never all in memory.
    const euclidReadUpload = (file: number, start: number, length: number) =>
      sliceOf(this.reading[file] ?? new Uint8Array(), start, start + length);
    Object.assign(globalThis, { euclidReadUpload });
  }

  private get classroom(): Classroom {
    if (!this.open) throw new Error("no class is open");
    return this.open;
  }

  /** In WebKit, the worker of a page that was opened as a file cannot. */
  canRead(blob: Blob): boolean {
    try {
      return sliceOf(blob, 0, 1).length > 0;
    } catch {
      return false;
    }
  }

  private whileReading<T>(downloads: Readable[], read: (uploads: Upload[]) => T): T {
    const uploads = downloads.map(({ kind, name, files }): Upload => {
      const sizeOf = (content: Blob | Bytes) => (content instanceof Blob ? content.size : content.length);
      return {
        kind,
        name,
        files: files.map(({ path, content }) => [path, sizeOf(content), this.reading.push(content) - 1]),
      };
    });
    try {
      return read(uploads);
    } finally {
      this.reading = [];
    }
  }

  create(secret: string, keys: ProblemKeys, edition: string): void {
    this.open = this.engine.newClass(secret, keys, edition);
  }

  load(newest: Bytes, other: Bytes | undefined, edition: string): void {
    this.open = this.engine.openClass(newest, other, edition);
  }

  classFileIn(download: Readable): Bytes | undefined {
    const read = ([upload]: Upload[]) => upload && (this.engine.classFileIn(upload) as Bytes | undefined);
    return this.whileReading([download], read);
  }

  change(order: Omit<ChangeOrder, "uploads">, downloads: Readable[], roster: Bytes | undefined) {
    return this.whileReading(downloads, (uploads) => this.classroom.change({ ...order, uploads }, roster));
  }

  /**
   * Runs the next submission's programs, and returns whether there was one. `prepare` is awaited before each
   * program, and gives a reason not to run it if there is one.
   */
  async gradeNext(prepare: (runtime: Runtime, hash: string) => Promise<string | undefined>) {
    const { signal } = this.stopper;
    let current: { end(): void } | undefined;
    let wake = () => {};
    const endCurrent = () => {
      current?.end();
      wake();
    };
    const launch = async ({ runtime, hash, files }: ProgramShown) => {
      endCurrent();
      const stopped = new Promise<undefined>((resolve) => (wake = () => resolve(undefined)));
      const refusal = signal.aborted ? undefined : await Promise.race([prepare(runtime, hash), stopped]);
      if (signal.aborted) throw new Stopped();
      if (refusal) throw new Unsupported(refusal);
      return (current = this.programs.launch(runtime, files, ALL_MODES, "at once", () => {}));
    };
    signal.addEventListener("abort", endCurrent);
    try {
      return await this.classroom.gradeNext({ launch });
    } finally {
      signal.removeEventListener("abort", endCurrent);
      endCurrent();
    }
  }

  stop(): void {
    this.stopper.abort();
    this.stopper = new AbortController();
  }

  describeCopy = (classFile: Bytes) => this.engine.describeCopy(classFile);
  shown = () => this.classroom.shown();
  undo = () => this.classroom.undo();
  decide = (key: string, field: FieldName, text: string) => this.classroom.decide(key, field, text);
  applyTable = (name: string, bytes: Bytes) => this.classroom.applyTable(name, bytes);
  importOldDecisions = (json: string) => this.classroom.importOldDecisions(json);
  startRound = (round: Round) => this.classroom.startRound(round);
  runAgain = (key: string) => this.classroom.runAgain(key);
  feedback = (key: string) => this.classroom.feedback(key);
  save = () => this.classroom.save() as Bytes;
  autosave = (contents: Contents) => this.classroom.autosave(contents) as Bytes;
  output = () => this.classroom.output() as Bytes;
}
