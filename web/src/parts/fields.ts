// Labelled controls, each with room for a message beside it.

import { type Child, fill, html } from "../dom";
import { judges, type Numbers, objection, RULE_SETS, type Rules } from "../engine";
import { say } from "../language";
import { oneOf } from "../route";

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

  /** With no message, it takes the last one away. */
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

/** The two numbers of a game. */
export class GameFields {
  readonly fields = [
    numberField(say("First number", "첫째 수")),
    numberField(say("Second number", "둘째 수")),
  ] as const;
  readonly elements = this.fields.map((field) => field.element);

  /** Gives nothing, and says why, unless both are numbers. */
  read(): Numbers | undefined {
    const objections = this.fields.map((field) => objection(field.value));
    this.fields.forEach((field, index) => field.complain(objections[index]));
    const [a, b] = this.fields;
    return objections.some(Boolean) ? undefined : [a.value.trim(), b.value.trim()];
  }

  /** Shows the numbers of an address, and reads them. */
  take(parts: string[], usual: Numbers): Numbers | undefined {
    const given = parts.some(Boolean) ? parts : usual;
    this.fields.forEach((field, index) => (field.value = given[index] ?? ""));
    return this.read();
  }
}

export function rulesNamed(text: string | null): Rules {
  return oneOf(text, [...RULE_SETS, ...RULE_SETS.map((set) => `${set}-misere` as const)]);
}

export function rulesField(onChange: () => void) {
  const names = { classic: say("Classic", "기본"), grossman: "Grossman", "m-euclid": "M-Euclid" };
  const options = RULE_SETS.flatMap((set): [Rules, string][] => [
    [set, names[set]],
    [`${set}-misere`, `${names[set]}, ${say("misère", "미제르")}`],
  ]);
  return choiceField(say("Rules", "규칙"), options, onChange);
}

export function judgeNamed(text: string | null) {
  const all = judges();
  return all.find(({ name, aliases }) => [name, ...aliases].includes(text ?? "")) ?? all[0];
}

export function judgeField(onChange: () => void) {
  const options = judges().map(({ name, aliases }): [string, string] => [
    name,
    [name, ...aliases].join(", "),
  ]);
  return choiceField(say("Problem", "문제"), options, onChange);
}
