// Teach: set the problem, hand it out, grade the class, and decide what is in doubt.

import { html } from "../dom";
import { engine } from "../engine";
import { say } from "../language";
import { type GivenFile, takeDrops } from "../parts/opener";
import { putInForce } from "../problem";
import { address, note, type View, wasNoted } from "../route";
import { ClassStep } from "../teach/class-step";
import { handoutStep } from "../teach/handout";
import { ProblemForm } from "../teach/problem-form";
import { Review } from "../teach/review";

const MARKS_HEADER = /^\ufeff?student[,;\t]id[,;\t]score[,;\t]verdict/;

export function teachView(): View {
  const [handout, review] = [handoutStep(), new Review()];
  const secrets = engine.keys().flatMap(({ name, isSecret }) => (isSecret ? [name] : []));
  const form: ProblemForm = new ProblemForm(() => {
    // An address is easily passed on, so it holds no seed.
    const shown = form.keys.filter(([name]) => !secrets.includes(name));
    if (form.publicKeys && element.isConnected) putInForce(form.publicKeys);
    if (element.isConnected) note(address(["teach"], shown));
    handout.show(form.sound);
    classStep.onProblem();
  });
  const classStep = new ClassStep(form, review);

  const steps = [
    [say("1. The problem", "1. 문제 만들기"), form.element],
    [say("2. The handout", "2. 나누어 주기"), handout.element],
    [say("3. The class", "3. 제출물 채점"), classStep.element],
    [say("4. The review", "4. 확인하고 내려받기"), review.element],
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

  /** The problem is taken first and her decisions last, whatever order the files came in. */
  async function take(given: GivenFile[]): Promise<void> {
    const [work, marks] = [[] as GivenFile[], [] as File[]];
    for (const { path, file } of given) {
      const isLoose = !path.includes("/");
      if (isLoose && /\.toml(\.txt)?$/i.test(path)) await form.open(file);
      else if (!isLoose || !/\.(csv|xlsx?)$/i.test(path)) work.push({ path, file });
      else if (/^marks/i.test(path) || MARKS_HEADER.test(await file.slice(0, 99).text())) marks.push(file);
      else await classStep.roster.take(file);
    }
    if (work.length) headings[2]?.scrollIntoView();
    if (work.length) await classStep.take(work);
    for (const file of marks) await review.readDecisions(file);
  }
  takeDrops(element, (given) => void take(given));

  return {
    element,
    // An address that this view wrote may be an old one that Back has returned to, and the draft is newer.
    show: ({ options }) => form.show(wasNoted() ? [] : [...options]),
  };
}
