// The two choices that a row offers besides its score: who owns the submission, and which program counts.

import { button, fill, html, row } from "../dom";
import type { FieldName, OwnerShown, RowShown } from "../engine";
import { say } from "../language";
import { choiceField } from "../parts/fields";

type Options = [value: string, label: string][];

function select(label: string, options: Options, value: string, onChange: (value: string) => void) {
  const field = choiceField(label, options, () => onChange(field.value));
  if (!options.some(([known]) => known === value)) field.control.append(html("option", { value }, value));
  field.value = value;
  return field;
}

/** Typing in a list selects a name at each key, so an owner is decided only by the button or by Enter. */
function ownerChoice(
  { fromNames, typed, guess }: OwnerShown,
  students: string[],
  decide: (text: string) => void,
) {
  const all: Options = students.map((student) => [student, student]);
  const suggestion: Options = guess ? [["yes", say(`Suggested: ${guess}`, `짐작대로: ${guess}`)]] : [];
  const unchanged = fromNames ?? say("Not decided", "아직 정하지 않음");
  const options: Options = [
    ["", unchanged],
    ...suggestion,
    ["none", say("Nobody", "누구의 것도 아님")],
    ...all,
  ];
  const lists = [select(say("Owner", "제출물의 주인"), options, typed ? (typed[0] ?? "none") : "", () => {})];
  for (const partner of [...(typed?.slice(1) ?? []), ""])
    lists.push(select(say("Together with", "함께 한 학생"), [["", "—"], ...all], partner, () => {}));

  function text(): string {
    const [first = "", ...partners] = lists.map((list) => list.value);
    if (first === "none" || !partners.some(Boolean)) return first;
    return [first === "yes" ? guess : first || fromNames, ...partners].filter(Boolean).join(" + ");
  }
  const before = text();
  for (const { control } of lists) {
    control.addEventListener("keydown", (event) => {
      if (event.key !== "Enter" || text() === before) return;
      event.preventDefault();
      decide(text());
    });
  }
  return {
    elements: [lists.map((list) => list.element), button(say("Assign", "주인 정하기"), () => decide(text()))],
    unconfirmed: () => (text() === before ? undefined : text()),
  };
}

export function choices(decide: (field: FieldName, text: string) => void) {
  const element = row();
  let drawn = "";
  let owner: ReturnType<typeof ownerChoice> | null = null;

  function show(shown: RowShown, students: string[], how: "if-changed" | "anew"): void {
    const { key, programs, typed } = shown;
    const now = JSON.stringify([key, shown.owner, programs, typed.useFile, students]);
    if (now === drawn && how === "if-changed") return;
    drawn = now;
    owner = shown.owner && ownerChoice(shown.owner, students, (text) => decide("owner", text));
    const files: Options = [["", say("The best", "가장 점수가 높은 것")], ...programs];
    const label = say("Which program counts?", "채점할 파일");
    const hasAChoice = programs.length > 1 || typed.useFile !== "";
    fill(
      element,
      owner?.elements,
      hasAChoice && select(label, files, typed.useFile, (path) => decide("useFile", path)).element,
    );
  }
  return { element, show, unconfirmedOwner: () => owner?.unconfirmed() };
}
