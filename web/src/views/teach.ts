// Teach: set the problem, hand it out, grade the class, and review the results.

import { html } from "../dom";
import { engine } from "../engine";
import { say } from "../language";
import { takeDrops } from "../parts/opener";
import { putInForce } from "../problem";
import { address, note, type View, wasNoted } from "../route";
import { ClassStep } from "../teach/class-step";
import { handoutStep } from "../teach/handout";
import { ProblemForm } from "../teach/problem-form";

export function teachView(): View {
  const handout = handoutStep();
  const secrets = engine.keys().flatMap(({ name, isSecret }) => (isSecret ? [name] : []));
  const form: ProblemForm = new ProblemForm(() => {
    // An address is easily passed on, so it holds no seed.
    const shown = form.keys.filter(([name]) => !secrets.includes(name));
    if (form.publicKeys && element.isConnected) putInForce(form.publicKeys);
    if (element.isConnected) note(address(["teach"], shown));
    handout.show(form.sound);
    classStep.onProblem();
  });
  const classStep = new ClassStep(form);

  const steps = [
    [say("1. The problem", "1. 문제 만들기"), form.element],
    [say("2. The handout", "2. 나누어 주기"), handout.element],
    [say("3. The class", "3. 제출물 채점"), classStep.element],
    [say("4. The review", "4. 확인하고 내려받기"), classStep.review.element],
  ] as const;
  const headings = steps.map(([title]) => html("h2", { tabindex: -1 }, title));
  const jumps = headings.map((heading) => {
    const jump = html("button", { type: "button" }, heading.textContent);
    jump.addEventListener("click", () => {
      heading.scrollIntoView();
      heading.focus();
    });
    return jump;
  });
  const element = html(
    "div",
    { class: "teach" },
    html("div", { class: "row jumps" }, jumps),
    steps.map(([, step], index) => [headings[index], step]),
  );

  takeDrops(element, (given) => void classStep.take(given));

  return {
    element,
    // An address that this view wrote may be an old one that Back has returned to, and the draft is newer.
    show: ({ options }) => form.show(wasNoted() ? [] : [...options]),
  };
}
