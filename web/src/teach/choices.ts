// The two choices that a row offers besides its score: whose the work is, and which program counts.

import { fill, html, row } from "../dom";
import type { FieldName, RowShown } from "../engine";
import { say } from "../language";
import { choiceField } from "../parts/fields";

type Options = [value: string, label: string][];

export function choices(decide: (field: FieldName, text: string) => void) {
  const element = row();
  let drawn = "";

  function select(label: string, options: Options, value: string, onChoice: (value: string) => void) {
    const field = choiceField(label, options, () => onChoice(field.value));
    if (!options.some(([known]) => known === value)) field.control.append(html("option", { value }, value));
    field.value = value;
    return field.element;
  }

  function ownerFields({ isAStudent, caption, guess, namedOwners, typed }: RowShown, students: string[]) {
    const all: Options = students.map((student) => [student, student]);
    const asFound = isAStudent ? caption : say("Not yet decided", "아직 정하지 않음");
    const ours: Options = guess ? [["yes", say(`Our guess: ${guess}`, `짐작대로: ${guess}`)]] : [];
    const isYes = ours.length > 0 && namedOwners.length > 0 && namedOwners.join(" + ") === guess;
    const first = isYes ? "yes" : (namedOwners[0] ?? (typed.owner && "none"));
    const options: Options = [["", asFound], ...ours, ["none", say("Nobody's", "누구의 것도 아님")], ...all];
    const fields = [
      select(say("Whose work is this?", "제출물의 주인"), options, first, (value) => decide("owner", value)),
    ];
    const own = students.find((student) => student === caption || student.startsWith(`${caption} (`));
    const owners = namedOwners.length ? namedOwners : isAStudent && own ? [own] : [];
    for (let index = 1; index <= owners.length; index++) {
      const join = (partner: string) =>
        decide("owner", owners.toSpliced(index, 1, partner).filter(Boolean).join(" + "));
      const label = say("Together with", "함께 한 학생");
      fields.push(select(label, [["", "—"], ...all], owners[index] ?? "", join));
    }
    return fields;
  }

  function show(shown: RowShown, students: string[], how: "if-changed" | "anew"): void {
    const { key, takesAnOwner, namedOwners, programs, typed } = shown;
    const now = JSON.stringify([
      key,
      takesAnOwner,
      namedOwners,
      programs,
      typed.owner,
      typed.useFile,
      students,
    ]);
    if (now === drawn && how === "if-changed") return;
    drawn = now;
    const best: Options = [["", say("The best", "가장 점수가 높은 것")]];
    fill(
      element,
      takesAnOwner && ownerFields(shown, students),
      (programs.length > 1 || typed.useFile) &&
        select(say("Which upload counts?", "채점할 파일"), [...best, ...programs], typed.useFile, (path) =>
          decide("useFile", path),
        ),
    );
  }
  return { element, show };
}
