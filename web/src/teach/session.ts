// Opens, creates and changes the class of this tab, and says what each action did.

import { bytesIn } from "../decode";
import { button, type Child, html, messageOf, remark, row } from "../dom";
import type { Guard } from "../engine";
import { say } from "../language";
import { remember, remembered } from "../route";
import type { Bytes, Download } from "../workers/class-jobs";
import type { Dropped } from "./dropped";
import { findOldClass, type OldClass } from "./old-classes";
import { type ClassChange, OpenClass } from "./open-class";
import type { ProblemForm } from "./problem-form";
import { RosterField } from "./roster-field";
import { storedClasses } from "./stored-list";
import { OLD_CLASSES } from "./vault";

const NEEDS_A_PROBLEM = say(
  "Grading starts once you fix the problem in step 1.",
  "1단계의 문제를 고치면 제출물을 채점합니다.",
);
const LOSE_WORK = say(
  "This class has changes that are not saved, and they will be lost. Continue?",
  "이 학급에 저장하지 않은 내용이 있어 사라집니다. 계속할까요?",
);
const HOW_TO_CONTINUE = say(
  "This is a new class. To continue one of the classes listed below, drop its class file first, and then these submissions.",
  "새 학급을 만들었습니다. 아래에 있는 학급을 이어서 하려면 그 학급 파일을 먼저 넣고 이 제출물을 넣으세요.",
);
const TAKEN_OVER = say(
  "This class was opened in another tab, so it is closed here.",
  "다른 탭에서 이 학급을 열었으므로 여기서는 닫았습니다.",
);
const IS_A_GRADEBOOK = say(
  "gradebook.csv is for uploading to your site, so it was not used. To use it as the roster, choose it in the roster field.",
  "gradebook.csv는 사이트에 올릴 파일이어서 쓰지 않았습니다. 명단으로 쓰려면 학생 명단 칸에서 고르세요.",
);
const TABLE_NEEDS_A_CLASS = say(
  "Open the class file first, and then its marks.csv.",
  "학급 파일을 먼저 연 뒤에 marks.csv를 여세요.",
);

export class Session {
  open = this.newOpenClass();
  /** What the last action did. */
  news: Child[] = [];
  isBusy = false;
  readonly roster = new RosterField((roster) => void this.act(() => this.setRoster(roster)));
  /** Downloads that were given while the problem had an error, or with a roster that was refused. */
  private waiting: Download[] = [];
  private queue = Promise.resolve();

  constructor(
    private readonly form: ProblemForm,
    private readonly redraw: () => void,
    /** Saves what has been typed in the review. */
    private readonly saveTyping: () => Promise<unknown>,
  ) {}

  private newOpenClass(): OpenClass {
    const opened: OpenClass = new OpenClass({
      onChange: () => opened === this.open && this.redraw(),
      onTakenOver: () => {
        if (opened !== this.open || opened.wouldLoseWork) return;
        void this.act(async () => {
          await this.discard();
          this.news.push(remark("plain", "", TAKEN_OVER));
        });
      },
    });
    return opened;
  }

  /** Runs one action at a time, and shows any error. */
  act(action: () => Promise<unknown>): Promise<void> {
    const run = async () => {
      [this.isBusy, this.news] = [true, []];
      this.redraw();
      try {
        await action();
      } catch (error) {
        this.news.push(remark("bad", "", messageOf(error)));
        this.roster.offerColumns();
      }
      this.isBusy = false;
      remember({ classSecret: this.open.secret || undefined });
      this.redraw();
    };
    return (this.queue = this.queue.then(run));
  }

  /** After a reload or a change of language, the tab's history still has the class's secret. */
  resume(): void {
    const { classSecret } = remembered();
    if (classSecret) void this.act(() => this.open.resume(classSecret));
  }

  onProblem(): void {
    const isWaitingForIt = this.waiting.length && !this.roster.pending && !this.isBusy;
    if (isWaitingForIt && this.form.sound) void this.act(() => this.add([]));
  }

  /** The class is opened first and the tables are applied last, whatever order the files came in. */
  async take({ classFiles, rosters, tables, gradebooks, downloads }: Dropped): Promise<void> {
    for (const file of classFiles) if (!(await this.openFile(file.name, await bytesIn(file)))) return;
    const submissions: Download[] = [];
    for (const download of downloads) {
      const classFile = await this.open.classFileIn(download);
      if (!classFile) submissions.push(download);
      else if (!(await this.openFile("class.euclid", classFile))) return;
    }
    if (gradebooks.length) this.news.push(remark("plain", "", IS_A_GRADEBOOK));
    for (const file of rosters) await this.roster.hold(file);
    if (submissions.length || rosters.length) await this.add(submissions);
    for (const file of tables) {
      if (!this.open.shown) throw new Error(TABLE_NEEDS_A_CLASS);
      this.news.push(remark("good", file.name, await this.open.applyTable(file)));
    }
  }

  /** A file that cannot be read leaves the open class as it is. Returns whether the teacher went ahead. */
  private async openFile(name: string, classFile: Bytes): Promise<boolean> {
    await this.open.describe(classFile).catch((error: unknown) => {
      throw new Error(`${name}: ${messageOf(error)}`);
    });
    if (!(await this.close())) return false;
    const text = {
      file: say(`Opened ${name}.`, `${name} 파일을 열었습니다.`),
      autosave: say(
        `Opened ${name}, with the newer changes from this browser's autosave.`,
        `${name} 파일을 열고, 이 브라우저에 자동 저장된 더 새로운 내용을 이어 받았습니다.`,
      ),
    }[await this.open.open(name, classFile)];
    this.news.push(remark("good", "", text));
    this.form.offer(this.open.shown?.keys ?? []);
    return true;
  }

  private async setRoster(roster: ClassChange["roster"]): Promise<void> {
    if (this.waiting.length || roster === this.roster.pending) await this.add([]);
    else if (this.open.shown) await this.change({ roster }, "on");
  }

  private async add(given: Download[]): Promise<void> {
    const downloads = [...this.waiting.splice(0), ...given];
    const change = { downloads, roster: this.roster.pending };
    try {
      if (this.open.shown) return await this.change(change, "on");
      if (!downloads.length) return;
      const old = await findOldClass(downloads);
      await (old ? this.convert(old) : this.create(change));
    } catch (error) {
      // The teacher may name the roster's columns or remove it, and need not drop the rest again.
      if (change.roster && messageOf(error).includes(change.roster.name)) this.waiting = downloads;
      throw error;
    }
  }

  async change(change: ClassChange, guard: Guard): Promise<void> {
    const { outcome, message } = await this.open.change(change, guard);
    this.roster.pending = undefined;
    if (outcome !== "needs-confirmation") return void this.news.push(remark("good", "", message));
    const choice = (label: string, action: () => Promise<unknown>) =>
      button(label, () => void this.act(action));
    const startAnother = async () => (await this.close()) && this.create(change);
    this.news.push(
      remark("bad", say("Nothing has been changed yet:", "아직 아무것도 바꾸지 않았습니다."), `${message}.`),
      row(
        choice(say("Add to this class", "이 학급에 반영"), () => this.change(change, "off")),
        Boolean(change.downloads?.length) &&
          choice(say("Start a new class", "새 학급으로 시작"), startAnother),
        choice(say("Cancel", "취소"), async () => {}),
      ),
    );
  }

  private async create(change: ClassChange): Promise<void> {
    const keys = this.form.withSeed();
    if (!keys) {
      this.waiting = change.downloads ?? [];
      return void this.news.push(remark("bad", NEEDS_A_PROBLEM, this.form.fault));
    }
    const hasOthers = (await storedClasses()).length > 0;
    const [{ message }] = await this.open.create(keys, change);
    this.roster.pending = undefined;
    this.news.push(this.created(message), hasOthers && remark("plain", "", HOW_TO_CONTINUE));
  }

  private created(message: string): Child {
    const text = say(
      `The class file ${this.open.fileName} was downloaded. Keep it: you need it to open this class again. It holds your seed, so do not share it with students.`,
      `학급 파일 ${this.open.fileName}을 내려받았습니다. 이 학급을 다시 열 때 필요하니 보관하세요. 시드가 들어 있으므로 학생에게 주면 안 됩니다.`,
    );
    return remark("good", message, text);
  }

  /** The old copy is erased only when the class file has all of it. */
  private async convert({ id, keys, contents, decisions, absent, others }: OldClass): Promise<void> {
    const [, leftOut] = await this.open.create(keys, contents, decisions);
    this.form.offer(keys);
    this.news.push(
      this.created(say("Opened a class from an earlier version.", "이전 버전의 학급을 열었습니다.")),
    );
    const missing = [...absent, ...leftOut].map((line) => html("li", {}, line));
    const heading = say(
      "These downloads or decisions could not be carried over, and remain in the old copy:",
      "다음 제출물이나 결정은 옮기지 못했고 예전 사본에 남아 있습니다.",
    );
    if (missing.length) this.news.push(remark("bad", heading), html("ul", {}, missing));
    else if (this.open.autosaveState === "kept") await OLD_CLASSES.erase(id);
    if (others.length) await this.change({ downloads: others }, "on");
  }

  async undo(): Promise<void> {
    await this.open.undo();
    this.news.push(remark("good", "", say("The last change was undone.", "마지막 변경을 되돌렸습니다.")));
  }

  /** Returns false if the teacher chooses to keep the class open. */
  async close(): Promise<boolean> {
    await this.saveTyping();
    await this.open.finishChanges();
    if (this.open.wouldLoseWork && !confirm(LOSE_WORK)) return false;
    if (this.open.shown) await this.discard();
    return true;
  }

  async discard(): Promise<void> {
    const last = this.open;
    [this.open, this.waiting, this.roster.pending] = [this.newOpenClass(), [], undefined];
    await last.close();
  }
}
