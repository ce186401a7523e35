// Step 3: the files of the open class, and how far its grading has come.

import { aside, button, card, type Child, disable, fill, html, p, remark, row, status } from "../dom";
import type { ClassShown } from "../engine";
import { say } from "../language";
import { fileField, type GivenFile } from "../parts/opener";
import { remember } from "../route";
import { writeLocal } from "../saved";
import { RUNNING } from "./crash-guard";
import { sortFiles } from "./dropped";
import { eraseOldStorage, oldStorageOffer } from "./old-storage";
import type { ProblemForm } from "./problem-form";
import { Review } from "./review";
import { Session } from "./session";
import { storedClasses, storedList } from "./stored-list";

const ABOUT = say(
  "To start a class, choose or drop the zip of submissions as you downloaded it. To continue a class, drop its class file (.euclid), and then any late submissions. Python, notebooks and JavaScript are graded here, and nothing leaves this computer.",
  "새 학급을 만들려면 내려받은 제출물 zip을 그대로 고르거나 끌어다 놓으세요. 하던 학급은 학급 파일(.euclid)을 넣으면 열리고, 늦게 낸 제출물은 그 뒤에 넣으면 됩니다. Python, 노트북, JavaScript를 채점하며, 어떤 것도 이 컴퓨터 밖으로 나가지 않습니다.",
);
const OTHER_PROBLEM = say(
  "This class was graded with a different problem from the one in step 1.",
  "이 학급은 1단계의 문제와 다른 문제로 채점한 것입니다.",
);
const ERASE_ALL = say(
  "Erase every autosaved class and your draft problem from this browser? Files that you saved are not affected.",
  "이 브라우저에 자동 저장된 모든 학급과 작성 중인 문제를 지울까요? 파일로 저장한 것은 그대로 남습니다.",
);

export class ClassStep {
  readonly element: HTMLElement;
  readonly review = new Review((file) => void this.take([{ path: file.name, file }], "tables"));
  private readonly session: Session;
  private readonly work = fileField(
    say("Class", "제출물이나 학급 파일 (Class)"),
    { multiple: true },
    (files) => {
      void this.take(files);
    },
  );
  private readonly bar = html("progress", {
    hidden: true,
    "aria-label": say("Students graded", "채점한 학생"),
  });
  private readonly stop = button(say("Stop", "중단"), () => void this.session.open.stop());
  private readonly resume = button(say("Continue", "이어서 채점"), () => this.session.open.grade());
  private readonly undo = button(
    say("Undo", "되돌리기"),
    () => void this.session.act(() => this.session.undo()),
  );
  private readonly downloads = aside();
  private readonly progress = status();
  private readonly news = html("div", { class: "news", role: "alert" });
  private readonly otherProblem = html("div");
  private readonly stored = storedList();
  private readonly oldStorage = oldStorageOffer();
  private drawn = "";
  private drawnNews: Child[] | undefined;

  constructor(private readonly form: ProblemForm) {
    const session = new Session(
      form,
      () => this.draw(),
      () => this.review.save(),
    );
    this.session = session;
    const folder = fileField(say("Or a folder", "또는 폴더"), { webkitdirectory: true }, (files) => {
      void this.take(files);
    });
    const eraser = say("Erase everything in this browser", "브라우저에 보관한 내용 모두 지우기");
    this.element = card(
      this.oldStorage,
      p(ABOUT),
      row(this.work.element, folder.element),
      this.downloads,
      session.roster.element,
      this.news,
      row(this.bar, this.stop, this.resume, this.undo),
      this.progress,
      this.otherProblem,
      this.stored.element,
      row(
        button(say("New class", "새 학급"), () => void session.act(() => session.close())),
        button(eraser, () => confirm(ERASE_ALL) && void session.act(() => this.erase())),
      ),
    );
    addEventListener("beforeunload", (event) => session.open.wouldLoseWork && event.preventDefault());
    session.resume();
    this.draw();
  }

  /** Hears that the problem in step 1 has changed. */
  onProblem(): void {
    this.session.onProblem();
    this.draw();
  }

  async take(files: GivenFile[], kind?: "tables"): Promise<void> {
    await this.session.act(async () => {
      const dropped = await sortFiles(kind ? [] : files);
      if (kind) dropped.tables = files.map(({ file }) => file);
      for (const file of dropped.problems) await this.form.open(file);
      await this.session.take(dropped);
    });
    if (this.session.news.length) this.news.scrollIntoView({ block: "nearest" });
  }

  private draw(): void {
    const { open, isBusy, news, roster } = this.session;
    const { shown } = open;
    this.drawProgress(shown);
    this.undo.disabled = !shown?.canUndo;
    roster.show(shown?.roster ?? null);
    const shownNews = isBusy ? undefined : news;
    if (shownNews !== this.drawnNews) fill(this.news, (this.drawnNews = shownNews));

    const isOther = shown !== undefined && !this.form.holds(shown.keys);
    this.review.show(open, isOther ? OTHER_PROBLEM : undefined);
    // Buttons that are redrawn between a press and its release would lose the click.
    const drawn = JSON.stringify([shown?.downloads, isOther, !this.form.sound, open.autosave?.id, isBusy]);
    if (drawn === this.drawn) return;
    this.drawn = drawn;
    const names = shown?.downloads.map((name) => name || say("single files", "낱낱의 파일")).join(", ");
    fill(this.downloads, names && say(`In this class: ${names}.`, `이 학급에 넣은 것: ${names}.`));
    fill(this.otherProblem, isOther && this.choiceOfProblem(shown));
    void this.stored.show(shown && open.autosave?.id);
  }

  private drawProgress(shown: ClassShown | undefined): void {
    const { isGrading } = this.session.open;
    const total = shown?.rows.length ?? 0;
    const done = shown?.rows.filter(({ isWaiting }) => !isWaiting).length ?? 0;
    Object.assign(this.bar, { hidden: !shown, max: total || 1, value: done });
    const isUnfinished = !isGrading && Boolean(shown?.hasJobs);
    if (isGrading) this.stop.disabled = false;
    if (isUnfinished) this.resume.disabled = false;
    else disable(this.resume, isGrading ? this.stop : this.work.control);
    if (!isGrading) disable(this.stop, isUnfinished ? this.resume : this.work.control);
    let text = shown && say(`Graded: ${done} of ${total}.`, `${total}건 중 ${done}건을 채점했습니다.`);
    if (isGrading) text = say("Grading…", "채점하는 중…");
    if (this.session.isBusy) text = say("Reading…", "읽는 중…");
    if (this.progress.textContent !== (text ?? "")) fill(this.progress, text && p(text));
  }

  private choiceOfProblem({ keys }: ClassShown): Child {
    const { session, form } = this;
    const regrade = () => {
      const wanted = form.withSeed(keys);
      if (wanted) void session.act(() => session.change({ keys: wanted }, "on"));
    };
    return [
      remark("bad", OTHER_PROBLEM),
      row(
        button(say("Grade again", "다시 채점"), regrade, { class: "primary", disabled: !form.sound }),
        button(say("Put its problem in step 1", "채점에 쓴 문제를 1단계에 넣기"), () => form.replace(keys)),
      ),
      aside(say("Grading again keeps your decisions.", "다시 채점해도 적어 둔 내용은 남습니다.")),
    ];
  }

  private async erase(): Promise<void> {
    await this.session.discard();
    remember({ seed: undefined });
    this.form.erase();
    writeLocal(RUNNING, "");
    fill(this.oldStorage);
    for (const [shelf, { id }] of await storedClasses()) await shelf.erase(id);
    await eraseOldStorage();
    this.session.news.push(remark("good", say("Erased.", "지웠습니다.")));
  }
}
