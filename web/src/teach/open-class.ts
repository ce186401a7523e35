// The class that is open. The engine has every rule about it, and this autosaves each change.

import type { Remote } from "comlink";
import { bytesIn } from "../decode";
import type { Changed, ChosenColumns, ClassShown, FieldName, Guard, ProblemKeys } from "../engine";
import { say } from "../language";
import { save } from "../parts/export";
import type { Bytes, ClassJobs, Download, Readable } from "../workers/class-jobs";
import { EngineWorker } from "../workers/engine-worker";
import { Autosave, type Autosaved, type Typing } from "./autosave";
import { Grading } from "./grading";
import { fileName } from "./names";
import { hex } from "./vault";

export type AutosaveState = "kept" | "saving" | "refused";

/** With no bytes, it is the class's roster, read by other columns. */
export interface Roster {
  name: string;
  bytes?: Bytes;
  columns: ChosenColumns;
}

/** Whatever is not given stays as it is. */
export interface ClassChange {
  keys?: ProblemKeys;
  roster?: Roster | "remove" | undefined;
  downloads?: Download[];
}

export interface ClassEvents {
  onChange(): void;
  /** Another tab has opened this class. */
  onTakenOver(): void;
}

const SECRET_BYTES = 16;
const DIVERGED = say(
  "This class file was changed elsewhere, and this browser has other changes to the same class that were never saved. Open the file and discard the browser's changes? Cancel continues with the browser's changes.",
  "이 학급 파일은 다른 곳에서 고쳐졌고, 이 브라우저에도 파일로 저장하지 않은 다른 변경 내용이 있습니다. 브라우저의 변경 내용을 버리고 파일을 열까요? 취소하면 브라우저의 내용으로 이어서 합니다.",
);

export class OpenClass {
  /** There is nothing to show until the class has been created or opened. */
  shown: ClassShown | undefined;
  secret = "";
  fileName = "";
  typing: Typing | undefined;
  autosave: Autosave | undefined;
  /** Whether the autosave has the class's present files. */
  private hasAutosavedFiles = false;
  private isAutosaved = false;
  private changesInHand = 0;
  private changesToGrade = 0;
  private readonly worker = new EngineWorker();
  private readonly jobs: Promise<Remote<ClassJobs>> = this.worker.jobs.forClass();
  private queue: Promise<unknown> = Promise.resolve();
  private grading: Grading | undefined;

  constructor(private readonly events: ClassEvents) {}

  get autosaveState(): AutosaveState {
    if (this.changesInHand && this.autosave) return "saving";
    return this.isAutosaved ? "kept" : "refused";
  }

  get isGrading(): boolean {
    return this.grading !== undefined || this.changesToGrade > 0;
  }

  /** Whether closing the class would lose something that is neither in a class file nor autosaved. */
  get wouldLoseWork(): boolean {
    const isUnsaved = this.changesInHand > 0 || this.typing !== undefined || this.shown?.hasUnsavedChanges;
    return this.shown !== undefined && this.autosaveState !== "kept" && Boolean(isUnsaved);
  }

  /** Changes are made one after another, and each is autosaved before the next begins. */
  private inTurn<T>(task: (jobs: Remote<ClassJobs>) => Promise<T>): Promise<T> {
    this.changesInHand++;
    const run = async () => {
      const jobs = await this.jobs;
      try {
        return await task(jobs);
      } finally {
        await this.refresh(jobs).finally(() => this.changesInHand--);
        this.events.onChange();
      }
    };
    const done = this.queue.then(run);
    this.queue = done.catch(() => {});
    this.events.onChange();
    return done;
  }

  private async refresh(jobs: Remote<ClassJobs>): Promise<void> {
    if (!this.secret) return;
    const shown = (this.shown = await jobs.shown());
    try {
      const parts: Record<string, Bytes> = { state: await jobs.autosave("without-files") };
      if (!this.hasAutosavedFiles) parts.whole = await jobs.autosave("whole");
      await this.autosave?.write(shown, this.fileName, parts, this.typing);
      this.isAutosaved = this.hasAutosavedFiles = this.autosave !== undefined;
    } catch {
      this.isAutosaved = false;
    }
  }

  /** The class counts as being graded from now on, so that it is never shown as done in between. */
  private async thenGrade<T>(task: (jobs: Remote<ClassJobs>) => Promise<T>): Promise<T> {
    this.changesToGrade++;
    try {
      await this.stop();
      return await this.inTurn(task);
    } finally {
      this.changesToGrade--;
      this.grade();
    }
  }

  private async startAutosaving(secret: string): Promise<Autosaved | undefined> {
    this.autosave = await Autosave.of(secret, () => this.events.onTakenOver());
    return this.autosave?.read();
  }

  /** Returns what the first change did, and any decisions of an earlier release that fit no row. */
  create(keys: ProblemKeys, change: ClassChange, oldDecisions?: string): Promise<[Changed, string[]]> {
    return this.thenGrade(async (jobs) => {
      const secret = hex(crypto.getRandomValues(new Uint8Array(SECRET_BYTES)));
      await jobs.create(secret, keys, RUNTIMES_EDITION);
      const changed = await send(change, "off", jobs);
      const leftOut = oldDecisions ? await jobs.importOldDecisions(oldDecisions) : [];
      await this.startAutosaving(secret);
      // Two sections have the same title, so a few digits of the class's id tell their files apart.
      const suffix = ` ${this.autosave?.id.slice(0, 4) ?? ""}`.trimEnd();
      [this.secret, this.fileName] = [secret, fileName((await jobs.shown()).title, `${suffix}.euclid`)];
      save(this.fileName, await jobs.save());
      return [changed, leftOut];
    });
  }

  /** Opens a class file, or the autosave if that continues from it. Returns which was opened. */
  open(name: string, classFile: Bytes): Promise<"file" | "autosave"> {
    return this.thenGrade(async (jobs) => {
      const { secret, lineage } = await jobs.describeCopy(classFile);
      const autosaved = await this.startAutosaving(secret);
      const standing = autosaved && (await compare(autosaved, lineage, jobs));
      if (autosaved && standing === "newer") {
        await this.load(secret, autosaved, jobs);
        return "autosave";
      }
      // Either copy of the same class may have results that the other lacks.
      const same = standing === "same" ? autosaved : undefined;
      await jobs.load(classFile, same?.state, RUNTIMES_EDITION);
      [this.secret, this.fileName, this.typing] = [secret, name, same?.typing];
      return "file";
    });
  }

  /** Opens the autosave again after a reload. The class stays closed if it has been erased. */
  resume(secret: string): Promise<void> {
    return this.thenGrade(async (jobs) => {
      const autosaved = await this.startAutosaving(secret);
      if (autosaved) await this.load(secret, autosaved, jobs);
    });
  }

  private async load(secret: string, autosaved: Autosaved, jobs: Remote<ClassJobs>): Promise<void> {
    await jobs.load(autosaved.state, autosaved.whole, RUNTIMES_EDITION);
    [this.secret, this.fileName, this.typing] = [secret, autosaved.fileName, autosaved.typing];
    this.hasAutosavedFiles = true;
  }

  async describe(classFile: Bytes) {
    return (await this.jobs).describeCopy(classFile);
  }

  async classFileIn(download: Download): Promise<Bytes | undefined> {
    const jobs = await this.jobs;
    return download.kind === "zip" ? jobs.classFileIn(await readable(download, jobs)) : undefined;
  }

  change(change: ClassChange, guard: Guard): Promise<Changed> {
    return this.thenGrade(async (jobs) => {
      const changed = await send(change, guard, jobs);
      if (changed.outcome === "done") this.hasAutosavedFiles = false;
      return changed;
    });
  }

  undo(): Promise<void> {
    return this.thenGrade(async (jobs) => {
      await jobs.undo();
      // The files of the change that was undone leave the browser too.
      this.hasAutosavedFiles = false;
    });
  }

  async decide(key: string, field: FieldName, text: string): Promise<void> {
    const decide = (jobs: Remote<ClassJobs>) => jobs.decide(key, field, text);
    // A program that the teacher has chosen may never have been run.
    await (field === "useFile" ? this.thenGrade(decide) : this.inTurn(decide));
  }

  noteTyping(typing: Typing | undefined): void {
    if (JSON.stringify(typing) === JSON.stringify(this.typing)) return;
    this.typing = typing;
    void this.inTurn(async () => {});
  }

  applyTable(file: File): Promise<string> {
    return this.thenGrade(async (jobs) => jobs.applyTable(file.name, await bytesIn(file)));
  }

  runAgain(key: string): Promise<void> {
    return this.thenGrade((jobs) => jobs.runAgain(key));
  }

  grade(): void {
    if (this.shown?.hasJobs && !this.grading && !this.changesToGrade) {
      const onResult = () => this.inTurn(async () => {});
      this.grading = new Grading(this.worker, this.jobs, onResult, () => {
        this.grading = undefined;
        this.events.onChange();
      });
    }
    this.events.onChange();
  }

  async stop(): Promise<void> {
    await this.grading?.stop();
  }

  async feedback(key: string): Promise<string> {
    return (await this.jobs).feedback(key);
  }

  async saveClassFile(): Promise<void> {
    save(this.fileName, await this.inTurn((jobs) => jobs.save()));
  }

  output(): Promise<Bytes> {
    return this.inTurn((jobs) => jobs.output());
  }

  /** Stops grading, and waits until every change has been autosaved. */
  async finishChanges(): Promise<void> {
    await this.stop();
    await this.queue;
  }

  async close(): Promise<void> {
    this.changesToGrade++;
    await this.finishChanges();
    this.autosave?.close();
    this.worker.terminate();
  }
}

async function compare(autosaved: Autosaved, ofFile: number[], jobs: Remote<ClassJobs>) {
  const { lineage } = await jobs.describeCopy(autosaved.state);
  const continuesTheFile = ofFile.every((checksum, index) => lineage[index] === checksum);
  if (continuesTheFile)
    return autosaved.hasUnsavedChanges || lineage.length > ofFile.length ? "newer" : "same";
  return autosaved.hasUnsavedChanges && !confirm(DIVERGED) ? "newer" : "older";
}

async function send({ keys, roster, downloads = [] }: ClassChange, guard: Guard, jobs: Remote<ClassJobs>) {
  const readables: Readable[] = [];
  for (const download of downloads) readables.push(await readable(download, jobs));
  if (typeof roster !== "object")
    return jobs.change(
      { keys: keys ?? null, roster: { kind: roster ?? "keep" }, guard },
      readables,
      undefined,
    );
  const { name, columns, bytes } = roster;
  return jobs.change({ keys: keys ?? null, roster: { kind: "set", name, columns }, guard }, readables, bytes);
}

async function readable(download: Download, jobs: Remote<ClassJobs>): Promise<Readable> {
  if (await jobs.canRead(new Blob(["?"]))) return download;
  const files: Readable["files"] = [];
  for (const { path, content } of download.files) files.push({ path, content: await bytesIn(content) });
  return { ...download, files };
}
