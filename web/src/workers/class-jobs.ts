// A class inside the engine's worker: it reads the teacher's files, and runs the programs that the engine asks for.

import type {
  ChosenColumns,
  Classroom,
  Engine,
  FieldName,
  ProblemKeys,
  ProgramShown,
  Runtime,
  UploadKind,
  Uploads,
} from "../../generated/engine";
import { Stopped, Unsupported } from "../runtimes/errors";
import { ALL_MODES, type Programs } from "./programs";

declare const FileReaderSync: new () => { readAsArrayBuffer(blob: Blob): ArrayBuffer };

export interface Download {
  kind: UploadKind;
  name: string;
  files: { path: string; blob: Blob }[];
}

export interface Roster {
  name: string;
  blob: Blob;
  columns: ChosenColumns;
}

/** What the teacher has given to a class. */
export interface Given {
  keys: ProblemKeys;
  downloads: Download[];
  roster: Roster | undefined;
}

const bytesOf = async (blob?: Blob) => new Uint8Array((await blob?.arrayBuffer()) ?? new ArrayBuffer(0));

export class ClassJobs {
  private open: Classroom | undefined;
  /** The engine knows each file by its place here. */
  private readonly blobs: Blob[] = [];
  private stopper = new AbortController();

  constructor(
    private readonly engine: Engine,
    private readonly programs: Programs,
  ) {
    // The engine reads only the slices that it needs, so a large class is never all in memory.
    const euclidReadUpload = (file: number, start: number, length: number) =>
      new Uint8Array(
        new FileReaderSync().readAsArrayBuffer(this.blobs[file]?.slice(start, start + length) ?? new Blob()),
      );
    Object.assign(globalThis, { euclidReadUpload });
  }

  private get classroom(): Classroom {
    if (!this.open) throw new Error("no class is open");
    return this.open;
  }

  private uploadsOf(downloads: Download[]): Uploads {
    return downloads.map(({ kind, name, files }) => ({
      kind,
      name,
      files: files.map(({ path, blob }) => [path, blob.size, this.blobs.push(blob) - 1]),
    }));
  }

  survey(downloads: Download[]) {
    return this.engine.survey(this.uploadsOf(downloads));
  }

  /** The decisions and results of the class that is open go on, unless others are given. If it fails, that class stays. */
  async reopen({ keys, downloads, roster }: Given, runner: string, decisions?: string, results?: string) {
    const bytes = await bytesOf(roster?.blob);
    const next = this.engine.openClass(
      {
        keys,
        uploads: this.uploadsOf(downloads),
        roster: roster ? [roster.name, roster.columns] : null,
        runner,
        decisions: decisions ?? this.open?.decisions() ?? "",
        results: results ?? this.open?.results() ?? "",
      },
      bytes,
    );
    this.open?.free();
    this.open = next;
  }

  /**
   * Runs the next entry's programs, and gives whether there was one. `prepare` is awaited before each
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

  shown = () => this.classroom.shown();
  decisions = () => this.classroom.decisions();
  results = () => this.classroom.results();
  decide = (key: string, field: FieldName, text: string) => this.classroom.decide(key, field, text);
  discard = (index: number) => this.classroom.discard(index);
  forget = (key: string) => this.classroom.forget(key);
  forgetFailures = () => this.classroom.forgetFailures();
  feedback = (key: string) => this.classroom.feedback(key);
  output = () => new Blob([this.classroom.output() as Uint8Array<ArrayBuffer>]);
  readDecisions = async (file: File) => this.classroom.readDecisions(file.name, await bytesOf(file));
}
