// The choice of a problem: a judge's, or the teacher's own if there is one.

import { fill, html } from "../dom";
import { engine, type ProblemKeys } from "../engine";
import { say } from "../language";
import { handedOut, isTeachers, type Problem } from "../problem";
import { choiceField } from "./fields";

export function problemField(onChoice: (keys: ProblemKeys) => void) {
  const names = engine.judges().flatMap(({ name, aliases }) => [name, ...aliases]);
  const options = names.map((name): [string, string] => [name, name]);
  const field = choiceField(say("Problem", "문제"), options, () => onChoice([["judge", field.value]]));
  const own = html("option", { value: "" });
  field.element.hidden = handedOut !== undefined;

  function show(problem: Problem): void {
    own.remove();
    if (problem.state === "sound" && !isTeachers(problem)) {
      field.value = problem.keys.find(([name]) => name === "judge")?.[1] ?? problem.shown.judge;
    } else {
      field.control.prepend(fill(own, say("Your teacher's problem", "선생님의 문제")));
      field.value = "";
    }
    const lead = say("The problem in this address is not valid: ", "주소의 문제 설정이 잘못되었습니다: ");
    field.complain(problem.state === "faulty" ? lead + problem.message : undefined);
  }
  return { element: field.element, show };
}
