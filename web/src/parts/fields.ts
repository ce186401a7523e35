// Labelled controls, each with room for a message beside it.

import { type Child, fill, html } from "../dom";
import { engine, type Numbers, type RulesName } from "../engine";
import { say } from "../language";
import { oneOf } from "../route";
import { keep, recall } from "../saved";

const RULE_SETS = ["classic", "grossman", "m-euclid"] as const;
let count = 0;

export class Field<C extends HTMLInputElement | HTMLSelectElement | HTMLTextAreaElement> {
  readonly element: HTMLElement;
  readonly label: HTMLLabelElement;
  private readonly message: HTMLElement;

  constructor(
    label: string,
    readonly control: C,
  ) {
    control.id = `field-${++count}`;
    this.label = html("label", { for: control.id }, label);
    this.message = html("div", { id: `${control.id}-message`, class: "message", role: "alert" });
    control.setAttribute("aria-describedby", this.message.id);
    this.element = html("div", { class: "field" }, this.label, control, this.message);
  }

  get value(): string {
    return this.control.value;
  }

  set value(text: string) {
    this.control.value = text;
  }

  /** Shows a message, or with none takes the last one away. */
  complain(message?: string): void {
    fill(this.message, message);
    this.control.setAttribute("aria-invalid", `${Boolean(message)}`);
  }
}

export function numberField(label: string): Field<HTMLInputElement> {
  return new Field(label, html("input", { inputmode: "numeric", autocomplete: "off", spellcheck: "false" }));
}

export function choiceField(label: string, options: [string, Child][], onChange: () => void) {
  const items = options.map(([value, text]) => html("option", { value }, text));
  const field = new Field(label, html("select", {}, items));
  field.control.addEventListener("change", onChange);
  return field;
}

/** A number as it was meant: with plain digits, no spaces around it, and no commas between its thousands. */
export function tidy(text: string): string {
  const plain = text.trim().replace(/[０-９，]/g, (digit) => digit.normalize("NFKC"));
  return /^\d{1,3}(,\d{3})+$/.test(plain) ? plain.replaceAll(",", "") : plain;
}

/** The two numbers of a game. What is typed stays until the address names another game. */
export class GameFields {
  readonly fields = [
    numberField(say("First number", "첫째 수")),
    numberField(say("Second number", "둘째 수")),
  ] as const;
  readonly elements = this.fields.map((field) => field.element);
  /** The numbers that the address last gave. */
  private taken: string;

  constructor(private readonly view: string) {
    const [taken = "", ...typed] = recall(`numbers.${view}`).split("\n");
    this.taken = taken;
    this.fields.forEach((field, index) => {
      field.value = typed[index] ?? "";
      field.control.addEventListener("input", () => this.save());
    });
  }

  private save(): void {
    keep(`numbers.${this.view}`, [this.taken, ...this.fields.map((field) => field.value)].join("\n"));
  }

  private checked(texts: string[]): Numbers | undefined {
    const game: Numbers = [tidy(texts[0] ?? ""), tidy(texts[1] ?? "")];
    const objections = game.map((text) => engine.objection(text));
    this.fields.forEach((field, index) => field.complain(objections[index]));
    return objections.some(Boolean) ? undefined : game;
  }

  /** Gives nothing, and says why, unless both are numbers. */
  read(): Numbers | undefined {
    return this.checked(this.fields.map((field) => field.value));
  }

  /** Drops what was typed, so that the next numbers of the address are shown. */
  forget(): void {
    this.taken = "";
  }

  /** Reads the numbers of an address. */
  take(parts: string[], usual: Numbers): Numbers | undefined {
    const given = parts.some(Boolean) ? parts : usual;
    if (this.taken !== JSON.stringify(given)) {
      this.taken = JSON.stringify(given);
      this.fields.forEach((field, index) => (field.value = given[index] ?? ""));
      this.save();
    }
    return this.checked(given);
  }
}

export function rulesNamed(text: string | null): RulesName {
  return oneOf(text, [...RULE_SETS, ...RULE_SETS.map((set) => `${set}-misere` as const)]);
}

export function rulesField(onChange: () => void) {
  const names = { classic: say("Classic", "기본"), grossman: "Grossman", "m-euclid": "M-Euclid" };
  const options = RULE_SETS.flatMap((set): [RulesName, string][] => [
    [set, names[set]],
    [`${set}-misere`, `${names[set]}, ${say("misère", "미제르")}`],
  ]);
  return choiceField(say("Rules", "규칙"), options, onChange);
}
