// One row in front of the teacher: why it needs review, the decision, the report and the source.

import { adopted, aside, button, fill, html, messageOf, remark, row, submit } from "../dom";
import type { FieldName, RowShown } from "../engine";
import { say } from "../language";
import { Field, tidy } from "../parts/fields";
import { choices } from "./choices";
import type { OpenClass } from "./open-class";

interface Surroundings {
  neighbour(key: string, step: 1 | -1): string | undefined;
  onOpen(): void;
}

type Typed = "score" | "comment";

const KEYS = say(
  "Enter saves and goes to the next student. If the score is empty, it accepts the suggested score. In the comment, Shift+Enter starts a new line.",
  "Enter를 누르면 저장하고 다음 학생으로 갑니다. 점수 칸이 비어 있으면 제안된 점수로 정합니다. 의견에서 줄을 바꾸려면 Shift와 Enter를 누르세요.",
);

export class ReviewPane {
  readonly element: HTMLElement;
  /** The key of the row that is open. */
  key: string | undefined;
  private open: OpenClass | undefined;
  private readonly heading = html("h3");
  private readonly reason = html("div");
  private readonly message = html("div", { class: "message", role: "alert" });
  private readonly feedback = html("div", { class: "feedback" });
  private readonly choices = choices((field, text) => void this.choose(field, text));
  private readonly accept = button("", () => void this.move(1, "accepting"));
  private readonly fields = {
    score: new Field(
      say("Your score", "선생님이 정한 점수"),
      html("input", { inputmode: "decimal", autocomplete: "off" }),
    ),
    comment: new Field(
      say("Your comment", "학생에게 전할 의견"),
      html("textarea", { rows: 2, class: "prose" }),
    ),
  };
  /** What the class had in each field when the pane last wrote or saved it. */
  private saved = { score: "", comment: "" };
  private saving = Promise.resolve(true);
  private drawn = "";

  constructor(private readonly around: Surroundings) {
    const { score, comment } = this.fields;
    const form = html(
      "form",
      {},
      row(score.element),
      comment.element,
      row(
        submit(say("Save and next", "저장하고 다음")),
        this.accept,
        button(say("Previous", "이전 학생"), () => void this.move(-1)),
        button(say("Run again", "다시 실행"), () => this.key && void this.open?.runAgain(this.key)),
      ),
    );
    form.addEventListener("submit", (event) => {
      event.preventDefault();
      void this.move(1);
    });
    form.addEventListener("keydown", (event) => {
      // Enter also ends a Korean syllable that is being typed.
      if (event.key !== "Enter" || event.shiftKey || event.isComposing) return;
      if (event.target !== score.control && event.target !== comment.control) return;
      event.preventDefault();
      void this.move(1, event.target === score.control ? "accepting" : undefined);
    });
    score.control.addEventListener("input", () => this.noteTheTyping());
    // Half a score would be a wrong one, so only the comment is saved as it is typed.
    comment.control.addEventListener("input", () => void this.save(["comment"]));
    score.control.addEventListener("change", () => void this.save(["score"]));
    const parts = [
      this.heading,
      this.reason,
      this.choices.element,
      this.message,
      form,
      aside(KEYS),
      this.feedback,
    ];
    this.element = html("section", { class: "card pane", hidden: true }, parts);
  }

  private get row(): RowShown | undefined {
    return this.open?.shown?.rows.find(({ key }) => key === this.key);
  }

  private textOf(field: Typed): string {
    return field === "score" ? tidy(this.fields.score.value) : this.fields.comment.value.trim();
  }

  /** A score that is not confirmed yet is autosaved as text, so that closing the tab does not lose it. */
  private noteTheTyping(): void {
    const [{ key }, score] = [this, this.textOf("score")];
    this.open?.noteTyping(key && score !== this.saved.score ? { key, score } : undefined);
  }

  /** Returns whether everything that was typed could be saved. */
  save(fields: Typed[] = ["comment", "score"]): Promise<boolean> {
    const saveAll = async () => {
      let isSaved = true;
      for (const field of fields) isSaved = (await this.saveField(field)) && isSaved;
      return isSaved;
    };
    return (this.saving = this.saving.then(saveAll));
  }

  private async saveField(field: Typed): Promise<boolean> {
    const [{ key, open }, text] = [this, this.textOf(field)];
    if (!key || !open) return true;
    try {
      if (text !== this.saved[field]) await open.decide(key, field, text);
      this.fields[field].complain();
      this.saved[field] = text;
      this.noteTheTyping();
      return true;
    } catch (error) {
      this.fields[field].complain(messageOf(error));
      this.saved[field] = this.row?.typed[field] ?? "";
      return false;
    }
  }

  private async choose(field: FieldName, text: string): Promise<void> {
    const { key, open } = this;
    fill(this.message);
    try {
      if (key && (await this.save())) await open?.decide(key, field, text);
    } catch (error) {
      fill(this.message, messageOf(error));
    }
    if (this.row) this.choices.show(this.row, open?.shown?.students ?? [], "anew");
  }

  private async move(step: 1 | -1, how?: "accepting"): Promise<void> {
    // A decision may move the row in the list, so the neighbour is found before it is made.
    const next = this.key && this.around.neighbour(this.key, step);
    const owner = this.choices.unconfirmedOwner();
    if (owner !== undefined) await this.choose("owner", owner);
    const isUntouched = !this.textOf("score") && !this.saved.score;
    if (how === "accepting" && isUntouched) this.fields.score.value = this.row?.suggested ?? "";
    if (next) await this.go(next);
    else if (!(await this.save())) this.fields.score.control.select();
  }

  /** Opens another row, unless something that was typed in this one cannot be saved. */
  async go(key: string): Promise<void> {
    if (!(await this.save())) return this.fields.score.control.select();
    this.write(key);
    this.fields.score.control.focus({ preventScroll: true });
    this.heading.scrollIntoView({ block: "nearest" });
  }

  private write(key: string | undefined): void {
    this.key = key;
    for (const field of ["score", "comment"] as const) {
      this.saved[field] = this.fields[field].value = this.row?.typed[field] ?? "";
      this.fields[field].complain();
    }
    fill(this.message);
    this.draw();
    this.around.onOpen();
  }

  /** `first` is the row to open if none is. */
  show(open: OpenClass, first: string | undefined): void {
    if (open !== this.open) [this.open, this.key, this.drawn] = [open, undefined, ""];
    if (this.row) return this.draw();
    const typing = open.shown?.rows.some(({ key }) => key === open.typing?.key) ? open.typing : undefined;
    this.write(typing?.key ?? first);
    if (typing) this.fields.score.value = typing.score;
  }

  private draw(): void {
    const { row: shown, open } = this;
    this.element.hidden = !shown;
    if (!shown || !open) return;
    const { key, caption, note, status, score, suggested, typed } = shown;
    for (const field of ["score", "comment"] as const) {
      const isUntouched = this.textOf(field) === this.saved[field];
      if (isUntouched && typed[field] !== this.saved[field])
        this.saved[field] = this.fields[field].value = typed[field];
    }
    this.choices.show(shown, open.shown?.students ?? [], "if-changed");
    const drawn = JSON.stringify(shown);
    if (drawn === this.drawn) return;
    this.drawn = drawn;
    fill(this.heading, caption);
    fill(this.reason, note && remark(status === "look" ? "bad" : "plain", "", note));
    this.fields.score.control.placeholder = score;
    this.accept.hidden = suggested === null;
    this.accept.textContent = say(`Accept ${suggested}`, `${suggested}점으로 정하기`);
    open.feedback(key).then(
      (markup) => key === this.key && fill(this.feedback, adopted(markup)),
      () => fill(this.feedback),
    );
  }
}
