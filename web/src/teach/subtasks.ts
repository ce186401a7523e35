// The subtasks of the problem's form.

import { aside, button, fill, html, remark } from "../dom";
import type { Fault, SubtaskFields } from "../engine";
import { say } from "../language";
import { tidy } from "../parts/fields";
import { lineField } from "./key-field";

/** Each part has its field, the name of its key in the problem file, and its label. */
const PARTS = [
  ["points", "points", say("points", "배점")],
  ["maxNumber", "max-number", say("numbers up to", "수의 상한")],
  ["maxGames", "max-games", say("games up to", "게임 개수의 상한")],
] as const;

export class Subtasks {
  private rows: ReturnType<typeof lineField>[][] = [];
  private readonly list = html("div");
  private readonly total = html("p");
  private readonly warnings = html("div", { role: "status" });
  readonly element: HTMLElement;

  constructor(private readonly onChange: () => void) {
    const add = button(say("Add a subtask", "서브태스크 추가"), () => {
      this.change([
        ...this.readAll(),
        { points: this.rows.length ? "" : "100", maxNumber: "", maxGames: "" },
      ]);
      this.rows.at(-1)?.[0]?.control.select();
    });
    const about = say(
      "A program earns a subtask's points if it passes every test within its limits. Without subtasks, the problem is worth 100 points.",
      "서브태스크의 제한 안에 드는 테스트를 모두 통과하면 그 배점을 받습니다. 서브태스크가 없으면 100점 만점입니다.",
    );
    const legend = html("legend", {}, say("Subtasks", "서브태스크"));
    this.element = html("fieldset", {}, legend, aside(about), this.list, this.total, this.warnings, add);
  }

  private change(subtasks: SubtaskFields[]): void {
    this.write(subtasks);
    this.onChange();
  }

  /** A row in which nothing has been typed yet is not a subtask. */
  read(): SubtaskFields[] {
    return this.readAll().filter((subtask) => Object.values(subtask).some(Boolean));
  }

  private readAll(): SubtaskFields[] {
    return this.rows.map((row) => {
      const [points = "", maxNumber = "", maxGames = ""] = row.map((field) => tidy(field.value));
      return { points, maxNumber, maxGames };
    });
  }

  write(subtasks: SubtaskFields[]): void {
    this.rows = subtasks.map((subtask, index) =>
      PARTS.map(([part, , label]) =>
        Object.assign(lineField(`${index + 1}: ${label}`), { value: subtask[part] }),
      ),
    );
    const remove = (index: number) =>
      button("×", () => this.change(this.readAll().toSpliced(index, 1)), {
        "aria-label": say(`Remove subtask ${index + 1}`, `서브태스크 ${index + 1} 삭제`),
      });
    const line = (row: (typeof this.rows)[number], index: number) =>
      html(
        "div",
        { class: "row subtask" },
        row.map((field) => field.element),
        remove(index),
      );
    fill(this.list, this.rows.map(line));
  }

  tell(faults: Fault[], warnings: string[], total: string | null): void {
    const filled = this.rows.filter((row) => row.some((field) => tidy(field.value)));
    fill(this.total, total && filled.length > 0 && say(`Total: ${total} points.`, `만점: ${total}점.`));
    this.rows.forEach((row) =>
      row.forEach((field, part) =>
        field.complain(
          faults.find(({ key, subtask }) => subtask === filled.indexOf(row) && key === PARTS[part]?.[1])
            ?.message,
        ),
      ),
    );
    fill(
      this.warnings,
      warnings.map((warning) => remark("bad", "", warning)),
    );
  }
}
