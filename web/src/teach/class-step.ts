// Step 3: the files of the open class, and how far its grading has come.

import { aside, button, card, disable, fill, html, messageOf, p, remark, row, status } from "../dom";
import type { ProblemKeys } from "../engine";
import { say } from "../language";
import { fileField, type GivenFile } from "../parts/opener";
import { remember } from "../route";
import { writeLocal } from "../saved";
import { RUNNING } from "./crash-guard";
import { downloadsOf, type Hashed } from "./downloads";
import { keptList } from "./kept-list";
import { eraseOldStorage, oldStorageOffer } from "./old-storage";
import { OpenClass } from "./open-class";
import type { ProblemForm } from "./problem-form";
import type { Review } from "./review";
import { RosterField } from "./roster-field";
import { eraseClasses } from "./vault";

const ABOUT = say(
  "Choose or drop the zip as you downloaded it. Late files, another section's zip or a fresh download join the class that is open, and only what is new is run. Python, notebooks and JavaScript are graded here, and nothing leaves this computer.",
  "내려받은 zip 파일을 그대로 고르거나 끌어다 놓으세요. 늦게 낸 파일, 다른 분반의 zip, 새로 내려받은 zip은 열려 있는 학급에 더해지고 새로운 것만 실행합니다. Python, 노트북, JavaScript를 채점하며, 어떤 것도 이 컴퓨터 밖으로 나가지 않습니다.",
);
const OTHER_PROBLEM = say(
  "These marks were made with another problem than the one in step 1.",
  "이 점수는 1단계의 문제와 다른 문제로 채점한 것입니다.",
);
const NEEDS_A_PROBLEM = say(
  "The work will be graded once the problem in step 1 is mended.",
  "1단계의 문제를 고치면 제출물을 채점합니다.",
);
const LOSE_WORK = say(
  "What you typed for this class is not kept, and will be lost. Go on?",
  "이 학급에 적은 내용이 보관되지 않아 사라집니다. 계속할까요?",
);
const ERASE_ALL = say(
  "Erase every class, decision and mark that this browser keeps, and your problem with its seed? This cannot be undone.",
  "이 브라우저에 보관한 모든 학급의 점수와 결정, 그리고 문제와 시드를 지울까요? 되돌릴 수 없습니다.",
);

export class ClassStep {
  readonly element: HTMLElement;
  private open = this.openAClass();
  /** Work that was given while the problem had a fault. */
  private waiting: Hashed[] = [];
  private isReading = false;
  private drawn = "";
  readonly roster = new RosterField((roster) => this.open.setRoster(roster));
  private readonly work = fileField(
    say("Class", "제출물 (Class)"),
    { multiple: true },
    (files) => void this.take(files),
  );
  private readonly bar = html("progress", {
    hidden: true,
    "aria-label": say("Students graded", "채점한 학생"),
  });
  private readonly stop = button(say("Stop", "중단"), () => void this.open.stop());
  private readonly resume = button(say("Go on", "이어서 채점"), () => this.open.grade());
  private readonly downloads = html("ul", { class: "kept" });
  private readonly progress = status();
  private readonly message = html("div", { role: "alert" });
  private readonly otherProblem = html("div");
  private readonly kept = keptList();
  private readonly oldStorage = oldStorageOffer();

  constructor(
    private readonly form: ProblemForm,
    private readonly review: Review,
  ) {
    const folder = fileField(
      say("Or a folder", "또는 제출물 폴더"),
      { webkitdirectory: true },
      (files) => void this.take(files),
    );
    this.element = card(
      this.oldStorage,
      p(ABOUT),
      row(this.work.element, folder.element),
      this.downloads,
      this.roster.element,
      row(this.bar, this.stop, this.resume),
      this.progress,
      this.message,
      this.otherProblem,
      this.kept.element,
      row(
        button(say("New class", "새 학급"), () => void this.startAnother()),
        button(
          say("Erase what this browser keeps", "브라우저에 보관한 내용 지우기"),
          () => void this.erase(),
        ),
      ),
    );
    addEventListener("beforeunload", (event) => this.open.wouldLoseWork && event.preventDefault());
    this.draw();
  }

  private openAClass(): OpenClass {
    const opened: OpenClass = new OpenClass(() => opened === this.open && this.draw());
    return opened;
  }

  /** Hears that the problem in step 1 has changed. */
  onProblem(): void {
    if (this.waiting.length && this.form.sound) void this.take([]);
    this.draw();
  }

  async take(files: GivenFile[]): Promise<void> {
    this.isReading = true;
    fill(this.message);
    this.draw();
    try {
      const downloads = [...this.waiting.splice(0), ...(await downloadsOf(files))];
      if ((await this.open.add(downloads, this.form.sound?.keys)) === "needs-a-problem") {
        this.waiting = downloads;
        fill(this.message, remark("bad", NEEDS_A_PROBLEM, this.form.fault));
      } else {
        this.form.recoverSeed(this.open.contents.keys);
      }
    } catch (error) {
      fill(this.message, remark("bad", "", messageOf(error)));
    }
    this.isReading = false;
    this.draw();
  }

  private draw(): void {
    const { shown, contents, isGrading, kept, keeping } = this.open;
    const total = shown?.rows.length ?? 0;
    const done = total - (shown?.waiting ?? 0);
    Object.assign(this.bar, { hidden: !shown, max: total || 1, value: done });
    const isUnfinished = !isGrading && shown !== undefined && (done < total || shown.hasFailures);
    if (isGrading) this.stop.disabled = false;
    if (isUnfinished) this.resume.disabled = false;
    else disable(this.resume, isGrading ? this.stop : this.work.control);
    if (!isGrading) disable(this.stop, isUnfinished ? this.resume : this.work.control);
    let news = shown && say(`Graded: ${done} of ${total}.`, `${total}건 중 ${done}건을 채점했습니다.`);
    if (isGrading) news = say("Grading…", "채점하는 중…");
    if (this.isReading) news = say("Reading the work…", "제출물을 읽는 중…");
    if (this.progress.textContent !== (news ?? "")) fill(this.progress, news && p(news));
    void this.roster.show(contents.roster);

    const isOther = shown !== undefined && !this.form.holds(contents.keys);
    this.review.show(this.open, isOther ? OTHER_PROBLEM : undefined);
    // Buttons that are drawn anew between her press and its release would lose the click.
    const names = contents.downloads.map(({ hash }) => hash);
    const drawn = JSON.stringify([
      names,
      isOther,
      !this.form.sound,
      kept?.id,
      kept?.absent,
      keeping === "kept",
    ]);
    if (drawn === this.drawn) return;
    this.drawn = drawn;
    this.drawDownloads();
    fill(this.otherProblem, isOther && this.choiceOfProblem(contents.keys));
    void this.kept.show(kept?.id);
  }

  private drawDownloads(): void {
    const nameOf = (name: string, paths: string[]) => (/^(\(\d+\))?$/.test(name) ? paths.join(", ") : name);
    const present = this.open.contents.downloads.map(({ name, hash, files }) => {
      const shown = nameOf(
        name,
        files.map(({ path }) => path),
      );
      const remove = () => {
        const question = say(
          `Take ${shown} out of the class? What you typed about it is kept.`,
          `${shown} 파일을 학급에서 뺄까요? 적어 둔 내용은 남습니다.`,
        );
        if (confirm(question)) void this.open.remove(hash);
      };
      return html("li", {}, shown, " ", button(say("Take out", "빼기"), remove, { class: "link" }));
    });
    const absent = this.open.kept?.absent.map(({ name, files }) => {
      const shown = nameOf(
        name,
        files.map(([path]) => path),
      );
      const words = say(
        `The browser has no copy of ${shown}. Give it again.`,
        `브라우저에 ${shown} 파일의 사본이 없습니다. 다시 넣으세요.`,
      );
      return html("li", { class: "message" }, words);
    });
    fill(this.downloads, present, absent);
  }

  private choiceOfProblem(keys: ProblemKeys) {
    const regrade = () => this.form.sound && void this.open.setProblem(this.form.sound.keys);
    return [
      remark("bad", OTHER_PROBLEM),
      row(
        button(say("Grade again", "다시 채점"), regrade, { class: "primary", disabled: !this.form.sound }),
        button(say("Put their problem in step 1", "채점에 쓴 문제를 1단계에 넣기"), () =>
          this.form.replace(keys),
        ),
      ),
      aside(say("Grading again keeps what you typed.", "다시 채점해도 적어 둔 내용은 남습니다.")),
    ];
  }

  private async startAnother(): Promise<void> {
    await this.review.save();
    if (this.open.wouldLoseWork && !confirm(LOSE_WORK)) return;
    await this.close();
  }

  private async close(): Promise<void> {
    const last = this.open;
    [this.open, this.waiting] = [this.openAClass(), []];
    fill(this.message);
    this.draw();
    await last.close();
  }

  private async erase(): Promise<void> {
    if (!confirm(ERASE_ALL)) return;
    await this.close();
    remember({ seed: undefined, typed: undefined });
    this.form.erase();
    writeLocal(RUNNING, "");
    fill(this.oldStorage);
    try {
      await Promise.all([eraseClasses(), eraseOldStorage()]);
      const erased = say(
        "Erased. Step 1 has a new problem, with a new seed.",
        "지웠습니다. 1단계에는 시드를 새로 뽑은 새 문제가 들어 있습니다.",
      );
      fill(this.message, remark("good", erased));
    } catch (error) {
      fill(
        this.message,
        remark("bad", say("It could not be erased.", "지우지 못했습니다."), messageOf(error)),
      );
    }
    await this.kept.show(undefined);
  }
}
