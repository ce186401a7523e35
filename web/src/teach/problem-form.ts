// Step 1: the problem as a document, with a field for every key and its statement beside it.

import { textOf } from "../check/files";
import { statement } from "../check/statement";
import { aside, button, card, fill, html, messageOf, remark, row } from "../dom";
import { engine, type ProblemKeys, type ProblemShown } from "../engine";
import { say } from "../language";
import { save } from "../parts/export";
import { opener } from "../parts/opener";
import { writeLocal } from "../saved";
import { DRAFT, type Draft, loadDraft, OLD_DRAFT, storeDraft, valueOf, without } from "./draft";
import { drawSeed, freshProblem } from "./fresh";
import { keyField } from "./key-field";
import { Subtasks } from "./subtasks";

export interface SoundProblem {
  keys: ProblemKeys;
  shown: ProblemShown;
}

const SEED_IS_DRAWN = say("chosen when you save or grade", "저장하거나 채점할 때 뽑습니다");
const REPLACE_WITH_LINK = say(
  "This address has a different problem from your draft. Replace the draft?",
  "주소에 담긴 문제가 작성 중인 문제와 다릅니다. 주소의 문제로 바꿀까요?",
);
const REPLACE = say(
  "Your edits to the problem are not saved to a file. Replace them?",
  "문제를 고친 내용을 아직 파일로 저장하지 않았습니다. 덮어쓸까요?",
);
const NEW_SEED = say(
  "A new seed selects different tests. Replace the seed?",
  "시드를 새로 뽑으면 테스트가 달라집니다. 바꿀까요?",
);
const STATES = {
  saved: say(
    "The browser keeps this draft. The seed is only in problem.toml and in class files.",
    "작성 중인 내용은 브라우저에 보관되지만 시드는 problem.toml에만 저장됩니다.",
  ),
  edited: say(
    "Not saved to a file yet. The browser keeps your edits, but not the seed.",
    "아직 파일로 저장하지 않았습니다. 고친 내용은 브라우저에 보관되지만 시드는 보관되지 않습니다.",
  ),
  refused: say(
    "The browser cannot store your edits. Save problem.toml.",
    "브라우저가 고친 내용을 보관하지 못합니다. problem.toml을 저장하세요.",
  ),
};

export class ProblemForm {
  readonly element: HTMLElement;
  /** What the fields hold, with any faults. */
  keys: ProblemKeys = [];
  /** The problem, if it has no error. */
  sound: SoundProblem | undefined;
  /** The keys that a student may see, if the problem has no fault. */
  publicKeys: ProblemKeys | undefined;
  fault: string | undefined;
  private draft: Draft | undefined;
  private readonly table = engine.keys();
  private readonly fields = this.table.map(keyField);
  private readonly subtasks = new Subtasks(() => this.onEdit());
  private readonly preview = html("div", {
    class: "preview",
    tabindex: 0,
    role: "group",
    "aria-label": say("Preview", "미리 보기"),
  });
  private readonly state = aside();
  private readonly message = html("div", { class: "message", role: "alert" });
  private readonly secrets: HTMLDetailsElement;
  private readonly saver = button(say("Save problem.toml", "problem.toml 저장"), () => this.saveToAFile());
  /** Keys of an address that the form has no field for. They stay until the next edit. */
  private unknown: ProblemKeys = [];

  constructor(private readonly onChange: () => void) {
    const elements = (isSecret: boolean) =>
      this.fields
        .filter((_, index) => this.table[index]?.isSecret === isSecret)
        .map((field) => field.element);
    const draw = button(say("Choose a new seed", "시드 새로 뽑기"), () => {
      if (valueOf(this.keys, "seed") && !confirm(NEW_SEED)) return;
      this.setSeed(drawSeed());
      this.onEdit();
    });
    this.secrets = html(
      "details",
      { open: true },
      html("summary", {}, say("Never shown to students", "학생에게 보이지 않는 설정")),
      row(draw),
      html("div", { class: "keys" }, elements(true)),
    );
    const form = card(
      row(
        opener(say("Open a problem.toml", "problem.toml 열기"), (file) => void this.open(file)),
        this.saver,
        button(say("New problem", "새 문제"), () => this.replace(freshProblem())),
      ),
      this.message,
      this.state,
      aside(
        say(
          "An empty field uses the default that it shows in grey.",
          "비워 둔 칸에는 흐리게 보이는 기본값을 씁니다.",
        ),
      ),
      html("div", { class: "keys" }, elements(false)),
      this.subtasks.element,
      this.secrets,
    );
    form.addEventListener("input", ({ target }) => {
      if (!(target instanceof HTMLInputElement && target.type === "file")) this.onEdit();
    });
    // Each tab follows the other's edits, so that neither writes an old draft over them.
    addEventListener("storage", ({ key }) => {
      if (key === DRAFT) this.write(loadDraft() ?? { keys: freshProblem(), isSaved: true });
    });
    this.element = html("div", { class: "pair" }, form, this.preview);
  }

  /** `given` are the keys of an address that was followed, if it has any. */
  show(given: ProblemKeys): void {
    const draft = this.draft ?? loadDraft();
    this.write(draft ?? { keys: freshProblem(), isSaved: true });
    // This view's own addresses have no secret keys, so only the others are compared.
    const secrets = this.table.flatMap(({ name, isSecret }) => (isSecret ? [name] : []));
    const own = without(this.keys, ...secrets);
    if (given.length && areSame(own, without(given, ...secrets))) {
      const names = given.map(([name]) => name);
      this.write({ keys: [...without(this.keys, ...names), ...given], isSaved: draft?.isSaved ?? true });
    } else if (given.length && (!own.length || confirm(REPLACE_WITH_LINK))) {
      this.write({ keys: given, isSaved: true });
    }
    this.keep();
  }

  async open(file: File): Promise<void> {
    try {
      this.replace(engine.readProblem(await textOf(file)));
    } catch (error) {
      fill(this.message, `${file.name}: ${messageOf(error)}`);
      this.message.scrollIntoView({ block: "nearest" });
    }
  }

  /** Puts another problem in the form, after asking if that would lose edits. */
  replace(keys: ProblemKeys): void {
    if (this.canTake(keys) || confirm(REPLACE)) this.take(keys);
  }

  /** Puts a class's problem in the form, unless that would lose edits. */
  offer(keys: ProblemKeys): void {
    if (this.canTake(keys)) this.take(keys);
  }

  private canTake(keys: ProblemKeys): boolean {
    return this.draft?.isSaved !== false || this.holds(keys);
  }

  private take(keys: ProblemKeys): void {
    this.write({ keys, isSaved: true });
    this.keep();
  }

  /** Whether the form has this problem. An empty seed stands for any. */
  holds(keys: ProblemKeys): boolean {
    const ignored = valueOf(this.keys, "seed") ? ["uuid"] : ["uuid", "seed"];
    const own = this.sound ? engine.normalKeys(this.keys) : this.keys;
    return areSame(without(keys, ...ignored), without(own, ...ignored));
  }

  /** The problem, if it has no error. If it has no seed, it gets that of `earlier` or a new one. */
  withSeed(earlier?: ProblemKeys): ProblemKeys | undefined {
    const seed = earlier ? valueOf(earlier, "seed") : drawSeed();
    if (this.sound && seed && !valueOf(this.keys, "seed")) {
      this.setSeed(seed);
      this.review(this.draft?.isSaved ?? true);
      this.keep();
    }
    return this.sound?.keys;
  }

  private setSeed(seed: string): void {
    this.fields.find(({ name }) => name === "seed")?.write([seed]);
  }

  /** The new problem is not stored until it is edited. */
  erase(): void {
    writeLocal(DRAFT, "");
    this.write({ keys: freshProblem(), isSaved: true });
  }

  private saveToAFile(): void {
    const keys = this.withSeed();
    if (!keys) return;
    save("problem.toml", engine.writeProblem(keys));
    this.draft = { keys, isSaved: true };
    this.keep();
    writeLocal(OLD_DRAFT, "");
  }

  private onEdit(): void {
    this.unknown = [];
    this.review(false);
    this.keep();
  }

  private keep(): void {
    if (!this.draft) return;
    const isRefused = storeDraft(this.draft) === "refused";
    fill(this.state, STATES[isRefused ? "refused" : this.draft.isSaved ? "saved" : "edited"]);
    this.state.className = isRefused ? "message" : "quiet";
  }

  private write(draft: Draft): void {
    const { keys, subtasks } = engine.fieldsOf(draft.keys);
    for (const field of this.fields) field.write(textsOf(keys, field.name));
    this.subtasks.write(subtasks);
    this.unknown = keys.filter(([name]) => !this.fields.some((field) => field.name === name));
    this.review(draft.isSaved);
  }

  /** Reads the fields into the draft, and shows their faults and the statement. */
  private review(isSaved: boolean): void {
    const typed = this.fields.flatMap((field) =>
      field.read().map((text): [string, string] => [field.name, text]),
    );
    const checked = engine.checkForm({ keys: [...typed, ...this.unknown], subtasks: this.subtasks.read() });
    const { keys, faults, warnings, defaults, total } = checked;
    [this.keys, this.draft] = [keys, { keys, isSaved }];
    for (const field of this.fields) {
      const fault = faults.find(({ key, subtask }) => key === field.name && subtask === null)?.message;
      field.tell(field.name === "seed" ? [SEED_IS_DRAWN] : textsOf(defaults, field.name), fault);
    }
    this.subtasks.tell(faults, warnings, total);
    this.secrets.open ||= this.secrets.querySelector("[aria-invalid=true]") !== null;
    let shown: ProblemShown | undefined;
    let fault: string | undefined;
    try {
      shown = faults.length ? undefined : engine.problem(keys, "practice");
    } catch (error) {
      fault = messageOf(error);
    }
    fill(this.message, fault);
    [this.fault, this.publicKeys] = [fault ?? faults[0]?.message, shown?.keys];
    this.sound = shown && { keys, shown };
    this.saver.disabled = !this.sound;
    const asSeen = aside(say("As students will see it:", "학생에게는 이렇게 보입니다."));
    const mend = remark("plain", say("Fix the marked field.", "표시된 칸을 고치세요."));
    fill(this.preview, shown ? [asSeen, statement(shown)] : mend);
    this.onChange();
  }
}

const textsOf = (keys: ProblemKeys, wanted: string) =>
  keys.filter(([name]) => name === wanted).map(([, text]) => text);

/** The order of the keys does not matter, but that of the values of one key does. */
function areSame(one: ProblemKeys, other: ProblemKeys): boolean {
  const sorted = (keys: ProblemKeys) => JSON.stringify(keys.toSorted(([a], [b]) => a.localeCompare(b)));
  return sorted(one) === sorted(other);
}
