// Step 4: the marks, with those that need a look first, and the download of all of it.

import { aside, button, card, fill, html, messageOf, p, remark, row } from "../dom";
import { type ClassShown, engine, type RowShown } from "../engine";
import { say } from "../language";
import { save } from "../parts/export";
import { opener } from "../parts/opener";
import { fileName } from "./names";
import type { SaveState, OpenClass } from "./open-class";
import { ReviewPane } from "./review-pane";

const HOLDS = say(
  "It holds marks.csv, a page for each student and one for all, and with a roster gradebook.csv. Only marks that are sure or decided go into the gradebook.",
  "marks.csv와 학생별 피드백, 전체 요약이 들어 있고, 명단이 있으면 gradebook.csv도 들어갑니다. 성적표에는 확정되었거나 직접 정한 점수만 들어갑니다.",
);
const NOT_KEPT = say("Your work is not kept.", "작업 내용이 보관되지 않습니다.");
const DOWNLOAD_FIRST = say(
  "Download the marks before you close this tab.",
  "탭을 닫기 전에 결과를 내려받으세요.",
);
const KEEPING: Record<SaveState, string> = {
  kept: say("Your work is kept in this browser.", "작업 내용을 이 브라우저에 보관했습니다."),
  saving: say("Saving…", "보관하는 중…"),
  refused: say("The browser refuses to store it.", "브라우저가 저장을 거부합니다."),
  erased: say("The class was erased in another tab.", "다른 탭에서 이 학급을 지웠습니다."),
  "nothing-to-seal-with": say(
    "One student's file cannot seal a class, so add the whole class's download.",
    "학생 한 명의 파일로는 암호화할 수 없으니 학급 전체의 제출물을 넣으세요.",
  ),
};

/** A row that has been decided keeps its place, so that the list does not move under her. */
const comesFirst = ({ status }: RowShown) => status === "look" || status === "decided";

export class Review {
  private open: OpenClass | undefined;
  private order: RowShown[] = [];
  private readonly lines = new Map<string, HTMLElement>();
  private readonly body = html("tbody");
  private readonly summary = p();
  private readonly keeping = html("div", { class: "keeping" });
  private readonly notices = html("div");
  private readonly ignored = html("div");
  private readonly message = html("div", { class: "message", role: "alert" });
  private readonly pane = new ReviewPane({
    neighbour: (key, step) => this.order[this.order.findIndex((row) => row.key === key) + step]?.key,
    onOpen: () => this.highlight(),
  });
  private readonly empty = card(aside(say("The marks will stand here.", "채점하면 여기에 점수가 나옵니다.")));
  private readonly marks: HTMLElement;
  readonly element = html("div");
  private drawn = "";

  constructor() {
    const columns = [say("Student", "학생"), say("Score", "점수"), say("Status", "상태")];
    const head = html(
      "thead",
      {},
      html(
        "tr",
        {},
        columns.map((name) => html("th", {}, name)),
      ),
    );
    const list = card(
      this.summary,
      this.keeping,
      this.notices,
      row(
        button(say("Download the marks", "결과 내려받기"), () => void this.download(), { class: "primary" }),
        opener(say("Open a marks.csv", "marks.csv 열기"), (file) => void this.readDecisions(file)),
      ),
      this.message,
      aside(HOLDS),
      html("div", { class: "scrolls" }, html("table", { class: "marks" }, head, this.body)),
      this.ignored,
    );
    this.marks = html("div", { class: "review" }, list, this.pane.element);
  }

  show(open: OpenClass, warning: string | undefined): void {
    if (open !== this.open) fill(this.message);
    this.open = open;
    const { shown, keeping, isGrading } = open;
    const content = shown ? this.marks : this.empty;
    if (this.element.firstChild !== content) fill(this.element, content);
    const graded = shown?.rows.filter(({ isWaiting }) => !isWaiting) ?? [];
    this.order = graded.toSorted((one, other) => Number(comesFirst(other)) - Number(comesFirst(one)));
    this.drawRows();
    this.pane.show(open, isGrading ? undefined : this.order[0]?.key);
    if (!shown) return;
    fill(this.summary, html("strong", {}, summaryOf(shown)));
    const isSafe = keeping === "kept" || keeping === "saving";
    if (this.keeping.dataset.keeping !== keeping)
      fill(
        this.keeping,
        isSafe ? aside(KEEPING[keeping]) : remark("bad", NOT_KEPT, `${KEEPING[keeping]} ${DOWNLOAD_FIRST}`),
      );
    Object.assign(this.keeping, { role: isSafe ? null : "alert" }).dataset.keeping = keeping;
    const drawn = JSON.stringify([warning, shown.unusable, shown.ignored, shown.uploadAdvice]);
    if (drawn !== this.drawn) this.drawNotices(shown, warning);
    this.drawn = drawn;
  }

  /** A row keeps its element, so that a click on it is not lost when a result comes in. */
  private drawRows(): void {
    const lines = this.order.map(({ key, name, caption, score, status, statusInWords }) => {
      const link = () => button("", () => void this.pane.go(key), { class: "link" });
      const line = this.lines.get(key) ?? html("tr", {}, html("td", {}, link()), html("td"), html("td"));
      this.lines.set(key, line);
      Object.assign(line.dataset, { student: name, score, status });
      line.querySelectorAll("button, td + td").forEach((cell, index) => {
        const text = [caption, score, statusInWords][index] ?? "";
        if (cell.textContent !== text) cell.textContent = text;
      });
      return line;
    });
    const isInOrder =
      lines.length === this.body.children.length &&
      lines.every((line, index) => this.body.children[index] === line);
    if (!isInOrder) fill(this.body, lines);
  }

  private drawNotices({ unusable, ignored, uploadAdvice }: ClassShown, warning: string | undefined): void {
    const strays = unusable.map(({ student, typed, why }, index) => {
      const words = Object.values(typed).filter(Boolean).join("; ");
      const discard = () => {
        const question = say(`Discard this for good? ${words}`, `다음 내용을 완전히 지울까요? ${words}`);
        if (confirm(question)) void this.open?.discard(index);
      };
      const heading = say(
        `Kept, but not in force: ${student} (${words}).`,
        `보관 중이지만 반영되지 않음: ${student} (${words}).`,
      );
      return remark("bad", heading, why, " ", button(say("Discard", "지우기"), discard, { class: "link" }));
    });
    fill(this.notices, warning && remark("bad", warning), strays);
    const count = say(
      `Files that are nobody's work: ${ignored.length}`,
      `제출물로 보지 않은 파일 ${ignored.length}개`,
    );
    const list = html(
      "ul",
      {},
      ignored.map((path) => html("li", {}, path)),
    );
    fill(
      this.ignored,
      uploadAdvice && p(uploadAdvice),
      ignored.length > 0 && html("details", {}, html("summary", {}, count), list),
    );
  }

  private highlight(): void {
    for (const [key, line] of this.lines) line.setAttribute("aria-current", `${key === this.pane.key}`);
  }

  /** Gives whether all that she has typed could be saved. */
  save(): Promise<boolean> {
    return this.pane.save();
  }

  async readDecisions(file: File): Promise<void> {
    fill(this.message);
    const hasDecisions = this.open?.shown?.rows.some(({ typed }) => Object.values(typed).some(Boolean));
    const question = say(
      `Where ${file.name} has something typed in a row, it replaces what you typed in that row here. Go on?`,
      `${file.name}에 적힌 내용이 있는 행은 여기서 적은 내용을 덮어씁니다. 계속할까요?`,
    );
    if (hasDecisions && !confirm(question)) return;
    await this.open?.readDecisions(file).catch((error: unknown) => fill(this.message, messageOf(error)));
  }

  private async download(): Promise<void> {
    if (!this.open || !(await this.save())) return;
    try {
      const { title } = engine.problem(this.open.contents.keys, "assessment");
      save(fileName(title, say(" marks.zip", " 채점 결과.zip")), await this.open.output());
    } catch (error) {
      fill(this.message, messageOf(error));
    }
  }
}

function summaryOf({ rows, waiting }: ClassShown): string {
  const looks = rows.filter(({ status, isWaiting }) => status === "look" && !isWaiting).length;
  const sentences = [
    waiting > 0 && say(`Not graded yet: ${waiting}.`, `아직 채점하지 않은 것 ${waiting}건.`),
    looks > 0 && say(`In need of a look: ${looks}.`, `확인이 필요한 것 ${looks}건.`),
  ];
  return sentences.filter(Boolean).join(" ") || say("Nobody needs a look.", "확인이 필요한 학생은 없습니다.");
}
