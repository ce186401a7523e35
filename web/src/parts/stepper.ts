// Buttons and a slider that step through something. They go above it, where they cannot move.

import { button, html, row } from "../dom";
import { say } from "../language";
import { within } from "../route";

/** The steps are numbered from 0 to `last`. */
export function stepper(label: string, last: number, first: number, onStep: (step: number) => void) {
  const slider = html("input", { type: "range", max: last, value: first, "aria-label": label });
  const step = (change: number) => {
    slider.valueAsNumber = within(slider.valueAsNumber + change, 0, last);
    onStep(slider.valueAsNumber);
  };
  slider.addEventListener("input", () => step(0));
  return row(
    button(say("Start", "처음"), () => step(-last)),
    button(say("Back", "이전"), () => step(-1)),
    button(say("Next", "다음"), () => step(1)),
    slider,
  );
}
