// Step 1: her problem as a document, with a field for every key and its statement beside it.

import { textOf } from "../check/files";
import { statement } from "../check/statement";
import { aside, button, card, fill, html, messageOf, remark, row } from "../dom";
import { engine, type ProblemKeys, type ProblemShown } from "../engine";
import { say } from "../language";
import { save } from "../parts/export";
import { opener } from "../parts/opener";
import { writeLocal } from "../saved";
import { DRAFT, type Draft, loadDraft, OLD_DRAFT, storeDraft, valueOf, withoutSeed } from "./draft";
import { drawSeed, freshProblem } from "./fresh";
import { keyField } from "./key-field";
import { Subtasks } from "./subtasks";

export interface SoundProblem {
  keys: ProblemKeys;
  shown: ProblemShown;
}

const LACKS_SEED = say(
  "This problem has a seed, which the browser does not keep. Open your problem.toml, or the class that you graded with it. A new seed gives other tests.",
  "이 문제에는 시드가 있지만 브라우저에는 시드를 보관하지 않습니다. problem.toml을 열거나 이 문제로 채점한 학급을 여세요. 시드를 새로 뽑으면 테스트가 달라집니다.",
);
const REPLACE = say(
  "Your edits to the problem are not saved to a file. Replace them?",
  "문제를 고친 내용을 아직 파일로 저장하지 않았습니다. 덮어쓸까요?",
);
const NEW_SEED = say(
  "A new seed gives other tests. Replace the seed?",
  "시드를 새로 뽑으면 테스트가 달라집니다. 바꿀까요?",
);
const STATES = {
  saved: say(
    "The browser keeps this draft, but not its seed: only problem.toml has that.",
    "작성 중인 내용은 브라우저에 보관되지만 시드는 problem.toml에만 저장됩니다.",
  ),
  edited: say(
    "Not saved to a file yet. The browser keeps your edits, but not the seed.",
    "아직 파일로 저장하지 않았습니다. 고친 내용은 브라우저에 보관되지만 시드는 보관되지 않습니다.",
  ),
  refused: say(
    "The browser refuses to keep your edits. Save problem.toml.",
    "브라우저가 고친 내용을 보관하지 못합니다. problem.toml을 저장하세요.",
  ),
};

export class ProblemForm {
  readonly element: HTMLElement;
  /** What the fields hold, with any faults. */
  keys: ProblemKeys = [];
  /** The problem, if it has no fault and has its seed. */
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
  /** Keys of an address that the form has no field for. They stand until she changes anything. */
  private unknown: ProblemKeys = [];

  constructor(private readonly onChange: () => void) {
    const elements = (isSecret: boolean) =>
      this.fields
        .filter((_, index) => this.table[index]?.isSecret === isSecret)
        .map((field) => field.element);
    const draw = button(say("Draw a new seed", "시드 새로 뽑기"), () => {
      if (valueOf(this.keys, "seed") && !confirm(NEW_SEED)) return;
      this.fields.find(({ name }) => name === "seed")?.write([drawSeed()]);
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
          "A field that is left empty keeps the value that it shows.",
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
      if (key === DRAFT) this.write(loadDraft() ?? { keys: freshProblem(), lacksSeed: false, isSaved: true });
    });
    this.element = html("div", { class: "pair" }, form, this.preview);
  }

  /** `given` are the keys of an address that she has followed, if it has any. */
  show(given: ProblemKeys): void {
    const draft = this.draft ?? loadDraft();
    if (draft) this.write(draft);
    const [secrets, own] = [this.table.filter(({ isSecret }) => isSecret), this.keys];
    // A copy of this view's own address lacks only the keys that no address of ours has.
    const isShown = ([name]: [string, string]) =>
      valueOf(given, name) !== undefined || !secrets.some((key) => key.name === name);
    if (given.length && !(draft && areSame(own.filter(isShown), given))) this.replace(given);
    else if (!draft) this.replace(freshProblem());
    else if (this.draft) this.keep("new");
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
    const isItsFile = this.draft?.lacksSeed && valueOf(keys, "uuid") === valueOf(this.keys, "uuid");
    const losesEdits = this.draft?.isSaved === false && !areSame(withoutSeed(keys), withoutSeed(this.keys));
    const losesSeed = this.draft?.isSaved === false && !this.draft.lacksSeed && !this.holds(keys);
    if ((losesEdits || losesSeed) && !confirm(REPLACE)) return this.recoverSeed(keys);
    this.write({ keys, lacksSeed: false, isSaved: true });
    this.keep(isItsFile ? "given-back" : "new");
  }

  /** Takes the seed of these keys, if the draft lacks its own and they are of the same problem. */
  recoverSeed(keys: ProblemKeys): void {
    const [seed, uuid] = [valueOf(keys, "seed"), valueOf(keys, "uuid")];
    const isSame = uuid ? uuid === valueOf(this.keys, "uuid") : areSame(withoutSeed(keys), this.keys);
    if (!this.draft?.lacksSeed || !seed || !isSame) return;
    this.write({ ...this.draft, keys: [...this.keys, ["seed", seed]], lacksSeed: false });
    this.keep("given-back");
  }

  holds(keys: ProblemKeys): boolean {
    return areSame(keys, this.keys);
  }

  /** The new problem is not stored until she edits it. */
  erase(): void {
    writeLocal(DRAFT, "");
    this.write({ keys: freshProblem(), lacksSeed: false, isSaved: true });
  }

  private saveToAFile(): void {
    save("problem.toml", engine.writeProblem(this.keys));
    this.draft = { keys: this.keys, lacksSeed: false, isSaved: true };
    this.keep("new");
    writeLocal(OLD_DRAFT, "");
  }

  private onEdit(): void {
    this.unknown = [];
    this.review({ keys: [], lacksSeed: this.draft?.lacksSeed ?? false, isSaved: false });
    this.keep("new");
  }

  private keep(origin: "given-back" | "new"): void {
    if (!this.draft) return;
    const isRefused = storeDraft(this.draft, origin) === "refused";
    fill(this.state, STATES[isRefused ? "refused" : this.draft.isSaved ? "saved" : "edited"]);
    this.state.className = isRefused ? "message" : "quiet";
  }

  private write(draft: Draft): void {
    const { keys, subtasks } = engine.fieldsOf(draft.keys);
    for (const field of this.fields) field.write(textsOf(keys, field.name));
    this.subtasks.write(subtasks);
    this.unknown = keys.filter(([name]) => !this.fields.some((field) => field.name === name));
    this.review(draft);
  }

  /** Reads the fields into the draft, and shows their faults and the statement. */
  private review(draft: Draft): void {
    const typed = this.fields.flatMap((field) =>
      field.read().map((text): [string, string] => [field.name, text]),
    );
    const checked = engine.checkForm({ keys: [...typed, ...this.unknown], subtasks: this.subtasks.read() });
    const { keys, faults, warnings, defaults } = checked;
    const lacksSeed = draft.lacksSeed && !valueOf(keys, "seed");
    [this.keys, this.draft] = [keys, { ...draft, keys, lacksSeed }];
    for (const field of this.fields) {
      const fault = faults.find(({ key, subtask }) => key === field.name && subtask === null)?.message;
      const isUnknown = lacksSeed && field.name === "seed";
      field.tell(isUnknown ? [] : textsOf(defaults, field.name), isUnknown ? LACKS_SEED : fault);
    }
    this.subtasks.tell(faults, warnings);
    this.secrets.open ||= this.secrets.querySelector("[aria-invalid=true]") !== null;
    let shown: ProblemShown | undefined;
    let fault = lacksSeed ? LACKS_SEED : undefined;
    try {
      shown = faults.length ? undefined : engine.problem(keys, "practice");
    } catch (error) {
      fault = messageOf(error);
    }
    fill(this.message, fault);
    [this.fault, this.publicKeys] = [fault ?? faults[0]?.message, shown?.keys];
    this.sound = shown && !lacksSeed ? { keys, shown } : undefined;
    this.saver.disabled = !this.sound;
    const asSeen = aside(say("As students will see it:", "학생에게는 이렇게 보입니다."));
    const mend = remark("plain", say("Mend the field that is marked.", "표시된 칸을 고치세요."));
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
