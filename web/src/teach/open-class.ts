// The class that is open. The engine has every rule about marks, and this keeps each change as it is made.

import type { Remote } from "comlink";
import { type ClassShown, engine, type FieldName, type ProblemKeys } from "../engine";
import { say } from "../language";
import type { ClassJobs, Roster } from "../workers/class-jobs";
import { EngineWorker } from "../workers/engine-worker";
import { type Hashed, withFreeName } from "./downloads";
import { Grading } from "./grading";
import { type Contents, KeptClass, type KnownDownload } from "./kept-class";

/** Whether the browser holds all of her work, and if not, why. */
export type SaveState = "kept" | "saving" | "refused" | "erased" | "nothing-to-seal-with";

/** Tabs tell each other of a change by this. Its messages are empty, since any page may listen. */
const tabs = new BroadcastChannel("euclid.classes");

export class OpenClass {
  contents: Contents = { keys: [], downloads: [], roster: undefined };
  /** There is nothing to show until some work has been given. */
  shown: ClassShown | undefined;
  kept: KeptClass | undefined;
  private outcome: SaveState = "nothing-to-seal-with";
  private changesInHand = 0;
  private changesToGrade = 0;
  private readonly worker = new EngineWorker();
  private readonly jobs: Promise<Remote<ClassJobs>> = this.worker.jobs.forClass();
  private queue: Promise<unknown> = Promise.resolve();
  private grading: Grading | undefined;
  private readonly onOtherTab = () => void this.inTurn(() => this.catchUp());

  constructor(private readonly onChange: () => void) {
    tabs.addEventListener("message", this.onOtherTab);
  }

  get keeping(): SaveState {
    return this.changesInHand && this.outcome === "kept" ? "saving" : this.outcome;
  }

  get isGrading(): boolean {
    return this.grading !== undefined || this.changesToGrade > 0;
  }

  /** Whether closing the class would lose something that she typed. */
  get wouldLoseWork(): boolean {
    const rows = [...(this.shown?.rows ?? []), ...(this.shown?.unusable ?? [])];
    return this.keeping !== "kept" && rows.some(({ typed }) => Object.values(typed).some(Boolean));
  }

  /** Changes are made one after another, so that each is kept before the next begins. */
  private inTurn<T>(task: () => Promise<T>): Promise<T> {
    this.changesInHand++;
    const done = this.queue.then(task).finally(async () => {
      await this.refresh();
      this.changesInHand--;
      this.onChange();
    });
    this.queue = done.catch(() => {});
    this.onChange();
    return done;
  }

  private async refresh(): Promise<void> {
    if (this.contents.downloads.length || this.shown) this.shown = await (await this.jobs).shown();
  }

  /** Takes in what another tab has changed. */
  private async catchUp(): Promise<void> {
    if (!this.kept || !(await this.kept.isOutdated())) return;
    const { contents, decisions } = await this.kept.read(this.contents.downloads);
    await this.reopen(contents, decisions);
  }

  /** Makes a change on top of the newest kept state, and keeps it. If another tab gets in between, it is made again. */
  private change(make: (jobs: Remote<ClassJobs>) => Promise<void>): Promise<void> {
    return this.inTurn(async () => {
      do {
        await this.catchUp();
        await make(await this.jobs);
      } while ((await this.keep()) === "outdated");
    });
  }

  private async keep(): Promise<"done" | "outdated"> {
    if (!this.kept) return "done";
    const { title } = engine.problem(this.contents.keys, "assessment");
    try {
      const written = await this.kept.write(this.contents, title, await (await this.jobs).decisions());
      if (written === "outdated" && (await this.kept.isOutdated())) return "outdated";
      this.outcome = written === "kept" ? "kept" : "erased";
      tabs.postMessage(null);
    } catch {
      this.outcome = "refused";
    }
    return "done";
  }

  private async reopen(contents: Contents, decisions?: string, results?: string): Promise<void> {
    const wasGrading = this.grading !== undefined;
    await this.stop();
    try {
      if (contents.downloads.length || this.shown || decisions)
        await (await this.jobs).reopen(contents, RUNTIMES_EDITION, decisions, results);
      this.contents = contents;
    } finally {
      if (wasGrading) this.grade();
    }
  }

  /** `keys` are those of the problem in step 1. They are used only if this is the first work of a new class. */
  async add(given: Hashed[], keys: ProblemKeys | undefined): Promise<"added" | "needs-a-problem"> {
    const jobs = await this.jobs;
    const sized: { download: Hashed; entries: number }[] = [];
    for (const download of given) {
      const [surveyed] = await jobs.survey([plain(download)]);
      sized.push({ download, entries: surveyed?.entries ?? 0 });
    }
    let opened: Hashed | undefined;
    const open = async () => void (opened = await this.openAKeptClass(sized));
    await this.thenGrade(this.inTurn(open));
    if (!this.shown && !keys) return "needs-a-problem";
    await this.thenGrade(
      this.change(async () => {
        let { downloads } = this.contents;
        for (const download of given.filter((download) => download !== opened)) {
          if (!downloads.some(({ hash }) => hash === download.hash))
            downloads = await joined(downloads, download, jobs);
        }
        if (downloads === this.contents.downloads) return;
        await this.reopen({
          ...this.contents,
          downloads,
          keys: this.shown ? this.contents.keys : (keys ?? []),
        });
        await this.seal(sized);
      }),
    );
    return "added";
  }

  /** Whether the class has no download yet of the kind that no student has. */
  private get isUnsealed(): boolean {
    return (this.kept?.entries ?? 0) <= 1;
  }

  /** Gives the download that has opened a kept class, if the class needs nothing more of it. */
  private async openAKeptClass(sized: { download: Hashed; entries: number }[]): Promise<Hashed | undefined> {
    for (const { download, entries } of this.isUnsealed ? sized : []) {
      const kept = await KeptClass.find(download, entries);
      if (!kept || kept.id === this.kept?.id) continue;
      const { contents, decisions } = await kept.read([]);
      // A late file that she gave first joins the class, with what she typed about it.
      const before = this.shown ? await (await this.jobs).decisions() : "[]";
      const all = JSON.stringify([decisions, before].flatMap((list) => JSON.parse(list) as unknown[]));
      const isNew = ({ hash }: KnownDownload) => !contents.downloads.some((other) => other.hash === hash);
      for (const late of this.contents.downloads.filter(isNew))
        contents.downloads.push(withFreeName(late, contents.downloads));
      await this.reopen(
        { ...contents, roster: this.contents.roster ?? contents.roster },
        all,
        await kept.readResults(),
      );
      [this.kept, this.outcome] = [kept, "kept"];
      return (await kept.hasHad(download)) ? download : undefined;
    }
    return undefined;
  }

  /** The download with the most entries seals the class. One student's own file never does. */
  private async seal(sized: { download: Hashed; entries: number }[]): Promise<void> {
    const [best] = sized.toSorted((one, other) => other.entries - one.entries);
    if (!isSecureContext) this.outcome = "refused";
    if (!isSecureContext || !best || !this.isUnsealed) return;
    const isOneStudents = best.entries <= 1;
    if (isOneStudents && (this.kept || best.download.kind !== "zip")) return;
    await this.kept?.erase();
    this.kept = await KeptClass.create(best.download, best.entries);
  }

  remove(hash: string): Promise<void> {
    return this.alter(({ downloads }) => ({ downloads: downloads.filter((other) => other.hash !== hash) }));
  }

  setRoster(roster: Roster | undefined): Promise<void> {
    return this.alter(() => ({ roster }));
  }

  setProblem(keys: ProblemKeys): Promise<void> {
    return this.alter(() => ({ keys }));
  }

  private async alter(change: (contents: Contents) => Partial<Contents>): Promise<void> {
    await this.thenGrade(this.change(() => this.reopen({ ...this.contents, ...change(this.contents) })));
  }

  /** `before` is what the field held when she began to type. She is told if another tab has changed it since. */
  async decide(key: string, field: FieldName, text: string, before: string): Promise<void> {
    await this.change(async (jobs) => {
      const now = (await jobs.shown()).rows.find((row) => row.key === key)?.typed[field];
      if (now && now !== before && now !== text)
        throw new Error(
          say(
            `Another tab has just put “${now}” here. Save again to replace it.`,
            `다른 탭에서 방금 “${now}”(으)로 바꾸었습니다. 다시 저장하면 덮어씁니다.`,
          ),
        );
      await jobs.decide(key, field, text);
    });
    // A program that she has picked may never have been run.
    if (field === "useFile") this.grade();
  }

  discard(index: number): Promise<void> {
    return this.change((jobs) => jobs.discard(index));
  }

  async readDecisions(file: File): Promise<void> {
    await this.thenGrade(this.change((jobs) => jobs.readDecisions(file)));
  }

  async runAgain(key: string): Promise<void> {
    await this.thenGrade(this.inTurn(async () => (await this.jobs).forget(key)));
  }

  /** The class counts as being graded from now on, so that it is never shown as done in between. */
  private async thenGrade(change: Promise<void>): Promise<void> {
    this.changesToGrade++;
    this.onChange();
    await change.finally(() => {
      this.changesToGrade--;
      this.grade();
    });
  }

  grade(): void {
    if (this.shown && !this.grading) {
      const onResult = async () => {
        await this.kept?.writeResults(await (await this.jobs).results()).catch(() => {});
        await this.refresh();
        this.onChange();
      };
      this.grading = new Grading(this.worker, this.jobs, onResult, () => {
        this.grading = undefined;
        this.onChange();
      });
    }
    this.onChange();
  }

  async stop(): Promise<void> {
    await this.grading?.stop();
  }

  async feedback(key: string): Promise<string> {
    return (await this.jobs).feedback(key);
  }

  output(): Promise<Blob> {
    return this.inTurn(async () => {
      await this.catchUp();
      return (await this.jobs).output();
    });
  }

  async close(): Promise<void> {
    tabs.removeEventListener("message", this.onOtherTab);
    await this.queue;
    await this.stop();
    this.worker.terminate();
  }
}

/** A download without its functions, which cannot be sent to a worker. */
const plain = ({ kind, name, files, hash }: KnownDownload): KnownDownload => ({ kind, name, files, hash });

/** The downloads with one more, which replaces any of which it is a fresh copy. */
async function joined(
  downloads: KnownDownload[],
  added: Hashed,
  jobs: Remote<ClassJobs>,
): Promise<KnownDownload[]> {
  const surveyed = await jobs.survey([...downloads, plain(added)]);
  const staying = downloads.filter((_, index) => !surveyed[index]?.isOutdated);
  return [...staying, withFreeName(plain(added), staying)];
}
