// Step 4: the scores, with the rows that need review first, and the files to save.

import { aside, button, card, fill, html, messageOf, p, remark, row } from "../dom";
import type { ClassShown, RowShown } from "../engine";
import { say } from "../language";
import { save } from "../parts/export";
import { opener } from "../parts/opener";
import { fileName } from "./names";
import type { OpenClass } from "./open-class";
import { ReviewPane } from "./review-pane";

const HOLDS = say(
  "The results are a zip with marks.csv, a page for each student, the class file and, if there is a roster, gradebook.csv. Rows that need review stay out of the gradebook. Give students only their own pages.",
  "결과 zip에는 marks.csv와 학생별 피드백, 학급 파일이 들어 있고, 명단이 있으면 gradebook.csv도 들어갑니다. 확인이 필요한 행은 성적표에 넣지 않습니다. 학생에게는 자기 피드백만 주세요.",
);
const SAVE_STATES = {
  saved: say(
    "All changes are in the class file that you last saved.",
    "마지막으로 저장한 학급 파일에 모든 내용이 들어 있습니다.",
  ),
  autosaved: say(
    "Some changes are only in this browser. Save the class file to keep them.",
    "이 브라우저에만 있는 변경 내용이 있습니다. 잃지 않으려면 학급 파일을 저장하세요.",
  ),
  typing: say(
    "The score that you typed counts once you press Enter.",
    "입력한 점수는 Enter를 눌러야 반영됩니다.",
  ),
  unsaved: say(
    "Your changes are not saved, because this browser cannot autosave. Save the class file before you close this tab.",
    "이 브라우저에서는 자동 저장이 되지 않아 변경 내용이 저장되지 않았습니다. 탭을 닫기 전에 학급 파일을 저장하세요.",
  ),
};

function saveStateOf({ shown, typing, autosaveState }: OpenClass): keyof typeof SAVE_STATES {
  if (shown?.hasUnsavedChanges && autosaveState === "refused") return "unsaved";
  if (typing) return "typing";
  return shown?.hasUnsavedChanges ? "autosaved" : "saved";
}

export class Review {
  private open: OpenClass | undefined;
  private order: RowShown[] = [];
  /** A row that has needed review keeps its place, so that the list does not move as it is worked through. */
  private readonly listedFirst = new Set<string>();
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
  private readonly empty = card(
    aside(say("The scores will appear here.", "채점하면 여기에 점수가 나옵니다.")),
  );
  private readonly marks: HTMLElement;
  readonly element = html("div");
  private drawn = "";

  constructor(onTable: (file: File) => void) {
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
        button(say("Download the results", "결과 내려받기"), () => void this.download("results"), {
          class: "primary",
        }),
        button(say("Save the class file", "학급 파일 저장"), () => void this.download("class")),
        opener(say("Open a marks.csv", "marks.csv 열기"), onTable),
      ),
      this.message,
      aside(HOLDS),
      html("div", { class: "scrolls" }, html("table", { class: "marks" }, head, this.body)),
      this.ignored,
    );
    this.marks = html("div", { class: "review" }, list, this.pane.element);
  }

  show(open: OpenClass, warning: string | undefined): void {
    if (open !== this.open) {
      fill(this.message);
      this.listedFirst.clear();
    }
    this.open = open;
    const { shown, isGrading } = open;
    const content = shown ? this.marks : this.empty;
    if (this.element.firstChild !== content) fill(this.element, content);
    const graded = shown?.rows.filter(({ isWaiting }) => !isWaiting) ?? [];
    for (const { key, status } of graded)
      if (status === "look" || status === "decided") this.listedFirst.add(key);
    const rank = ({ key }: RowShown) => Number(!this.listedFirst.has(key));
    this.order = graded.toSorted((one, other) => rank(one) - rank(other));
    this.drawRows();
    this.pane.show(open, isGrading ? undefined : this.order[0]?.key);
    if (!shown) return;
    fill(this.summary, html("strong", {}, summaryOf(shown)));
    this.drawSaveState(open);
    const drawn = JSON.stringify([warning, shown.ignored, shown.uploadAdvice]);
    if (drawn !== this.drawn) this.drawNotices(shown, warning);
    this.drawn = drawn;
  }

  private drawSaveState(open: OpenClass): void {
    const state = saveStateOf(open);
    if (this.keeping.dataset.saved !== state) {
      fill(
        this.keeping,
        state === "unsaved" ? remark("bad", "", SAVE_STATES[state]) : aside(SAVE_STATES[state]),
      );
      this.keeping.role = state === "unsaved" ? "alert" : null;
    }
    Object.assign(this.keeping.dataset, { saved: state, keeping: open.autosaveState });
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

  private drawNotices({ ignored, uploadAdvice }: ClassShown, warning: string | undefined): void {
    fill(this.notices, warning && remark("bad", warning));
    const count = say(
      `Files that are not part of any submission: ${ignored.length}`,
      `제출물로 보지 않은 파일 ${ignored.length}개`,
    );
    const list = html(
      "ul",
      {},
      ignored.map((path) => html("li", {}, path)),
    );
    fill(
      this.ignored,
      uploadAdvice.map((paragraph) => p(paragraph)),
      ignored.length > 0 && html("details", {}, html("summary", {}, count), list),
    );
  }

  private highlight(): void {
    for (const [key, line] of this.lines) line.setAttribute("aria-current", `${key === this.pane.key}`);
  }

  /** Returns whether everything that was typed could be saved. */
  save(): Promise<boolean> {
    return this.pane.save();
  }

  private async download(what: "results" | "class"): Promise<void> {
    const { open } = this;
    if (!open?.shown || !(await this.save())) return;
    fill(this.message);
    try {
      if (what === "class") await open.saveClassFile();
      else save(fileName(open.shown.title, say(" results.zip", " 채점 결과.zip")), await open.output());
    } catch (error) {
      fill(this.message, messageOf(error));
    }
  }
}

function summaryOf({ rows, headline }: ClassShown): string {
  const waiting = rows.filter(({ isWaiting }) => isWaiting).length;
  return waiting ? say(`Not graded yet: ${waiting}.`, `아직 채점하지 않은 것 ${waiting}건.`) : headline;
}
