// The roster of the class: its file, and the columns to read if the usual headings do not fit.

import { bytesIn } from "../decode";
import { aside, button, fill, html, row } from "../dom";
import type { RosterShown } from "../engine";
import { say } from "../language";
import { fileField } from "../parts/opener";
import { lineField } from "./key-field";
import type { Roster } from "./open-class";

export class RosterField {
  /** A roster that the class does not have yet, since there is no class or it was refused. */
  pending: Roster | undefined;
  private readonly file = fileField(
    say("Roster, if you have one", "학생 명단(있으면)"),
    { accept: ".xlsx,.csv" },
    ([given]) => given && void this.hold(given.file).then(() => this.setRoster(this.pending)),
  );
  private readonly id = lineField(say("Heading of the ids", "학번 열의 제목"));
  private readonly name = lineField(say("Heading of the names", "이름 열의 제목"));
  private readonly columns = html(
    "details",
    { hidden: true },
    html("summary", {}, say("Choose the columns", "읽을 열 고르기")),
    row(this.id.element, this.name.element),
  );
  private readonly state = html("div", { class: "row" });
  readonly element = html("div", {}, row(this.file.element), this.state, this.columns);
  private shown: RosterShown | null = null;
  private drawn = "";

  constructor(private readonly setRoster: (roster: Roster | "remove" | undefined) => void) {
    this.columns.addEventListener("change", () => {
      const columns = { id: this.id.value.trim() || null, name: this.name.value.trim() || null };
      if (this.pending) this.pending.columns = columns;
      this.setRoster(this.pending ?? { name: this.shown?.name ?? "", columns });
    });
  }

  /** The bytes are copied now, since a file that is saved again can no longer be read. */
  async hold(file: File): Promise<void> {
    this.pending = { name: file.name, bytes: await bytesIn(file), columns: { id: null, name: null } };
  }

  /** Lets the teacher name the columns of a roster that was refused. */
  offerColumns(): void {
    if (this.pending) this.columns.open = true;
  }

  show(shown: RosterShown | null): void {
    this.shown = shown;
    const drawn = JSON.stringify([shown, this.pending?.name]);
    if (drawn === this.drawn) return;
    this.drawn = drawn;
    const roster = this.pending ?? shown;
    this.columns.hidden = !roster;
    [this.id.value, this.name.value] = [roster?.columns.id ?? "", roster?.columns.name ?? ""];
    if (!roster) return void fill(this.state);
    const remove = () => {
      const wasPending = this.pending !== undefined;
      this.pending = undefined;
      this.setRoster(wasPending ? undefined : "remove");
    };
    const text =
      "students" in roster
        ? say(`Students on ${roster.name}: ${roster.students}.`, `${roster.name}: 학생 ${roster.students}명.`)
        : say(
            `${roster.name} is not part of a class yet.`,
            `${roster.name}: 아직 학급에 반영하지 않았습니다.`,
          );
    fill(this.state, aside(text), button(say("Remove the roster", "명단 빼기"), remove, { class: "link" }));
  }
}
