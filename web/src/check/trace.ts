// The steps of a Python program, one at a time, beside the rectangle of its game.

import { fill, html } from "../dom";
import { engine, type Numbers, type StepShown } from "../engine";
import { say } from "../language";
import { stepper } from "../parts/stepper";
import { tiling } from "../parts/tiling";

function item({ line, source, values, remark, leftOut }: StepShown): HTMLElement {
  return html(
    "li",
    {},
    leftOut ? html("i", {}, say(`… ${leftOut} steps left out …`, `… ${leftOut}단계 생략 …`)) : null,
    html("code", {}, `${line} | ${source}`),
    values && html("b", {}, values),
    remark && html("i", {}, remark),
  );
}

export function trace(
  steps: StepShown[],
  game: Numbers | null,
  onLine?: (line: number) => void,
): HTMLElement {
  const label = say("Step", "단계");
  const [items, drawing] = [steps.map(item), html("div", { hidden: !game })];
  const list = html("ol", { class: "steps", tabindex: 0, "aria-label": say("Steps", "실행 단계") }, items);
  const explained = game && engine.explain(game);

  function draw(at: number): void {
    items.forEach((other, index) => other.setAttribute("aria-current", index === at ? "step" : "false"));
    list.scrollTop = (items[at]?.offsetTop ?? 0) - list.clientHeight / 3;
    if (explained) fill(drawing, tiling(explained.picture, steps[at]?.moves ?? 0, explained.verdict));
  }
  draw(0);
  const controls = stepper(label, steps.length - 1, 0, (at) => {
    draw(at);
    const line = steps[at]?.line;
    if (line) onLine?.(line);
  });
  // The report is read out once, and not again at each step.
  return html("div", { "aria-live": "off" }, controls, html("div", { class: "trace" }, list, drawing));
}
