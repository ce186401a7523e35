// The roster of the open class: its file, and the columns to read where our headings do not serve.

import { aside, button, fill, html, messageOf, row } from "../dom";
import { engine } from "../engine";
import { say } from "../language";
import { fileField } from "../parts/opener";
import type { Roster } from "../workers/class-jobs";
import { lineField } from "./key-field";

export class RosterField {
  private readonly file = fileField(
    say("Roster, if you have one", "학생 명단(있으면)"),
    { accept: ".xlsx,.csv" },
    ([given]) => given && void this.take(given.file),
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
  /** The last table that she gave, which may have been refused for its headings. */
  private last: Pick<Roster, "name" | "blob"> | undefined;
  private shown: Roster | undefined;

  constructor(private readonly setRoster: (roster: Roster | undefined) => Promise<void>) {
    this.columns.addEventListener("change", () => void this.read());
  }

  async take(file: File): Promise<void> {
    // A file that she edits and saves again could no longer be read, so its bytes are copied now.
    this.last = { name: file.name, blob: new Blob([await file.arrayBuffer()]) };
    await this.read();
  }

  private async read(): Promise<void> {
    if (!this.last) return;
    const roster = {
      ...this.last,
      columns: { id: this.id.value.trim() || null, name: this.name.value.trim() || null },
    };
    this.columns.hidden = false;
    try {
      await count(roster);
      await this.setRoster(roster);
      this.file.complain();
    } catch (error) {
      this.file.complain(`${roster.name}: ${messageOf(error)}`);
      this.columns.open = true;
    }
  }

  async show(roster: Roster | undefined): Promise<void> {
    if (roster === this.shown) return;
    [this.shown, this.last, this.columns.hidden] = [roster, roster, !roster];
    [this.id.value, this.name.value] = [roster?.columns.id ?? "", roster?.columns.name ?? ""];
    if (!roster) return void fill(this.state);
    const [{ name }, students] = [roster, await count(roster)];
    fill(
      this.state,
      aside(say(`Students on ${name}: ${students}.`, `${name}: 학생 ${students}명.`)),
      button(say("Remove the roster", "명단 빼기"), () => void this.setRoster(undefined), { class: "link" }),
    );
  }
}

async function count({ name, blob, columns }: Roster): Promise<number> {
  return engine.countRoster(name, new Uint8Array(await blob.arrayBuffer()), columns);
}
