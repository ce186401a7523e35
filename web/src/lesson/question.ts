// A question whose every answer gets a reason.

import { button, type Child, fill, html, remark, row, status } from "../dom";
import { say } from "../language";
import { keep, recall } from "../saved";

export interface Answer {
  label: string;
  isRight: boolean;
  reason: Child;
}

/** The answer is kept under `name`, so that it outlasts a change of language. */
export function question(name: string, prompt: Child, answers: Answer[], onRight?: () => void): HTMLElement {
  const reply = status();
  const buttons = answers.map(({ label, isRight, reason }, index) => {
    const choose = () => {
      buttons.forEach((other, at) => other.setAttribute("aria-pressed", `${at === index}`));
      const heading = isRight ? say("Right.", "맞습니다.") : say("Not quite.", "아닙니다.");
      fill(reply, remark(isRight ? "good" : "bad", heading, reason));
      keep(`answer.${name}`, `${index}`);
      if (isRight) onRight?.();
    };
    return button(label, choose, { "aria-pressed": "false" });
  });
  // The step that holds the question must be whole before it hears of an answer.
  const earlier = recall(`answer.${name}`);
  if (earlier) queueMicrotask(() => buttons[Number(earlier)]?.click());
  return html("fieldset", {}, html("legend", {}, prompt), row(buttons), reply);
}

export const outcome = (wins: boolean) => (wins ? say("winning", "이기는 상태") : say("losing", "지는 상태"));

/** Asks whether the player to move wins. */
export function winOrLose(
  name: string,
  prompt: Child,
  wins: boolean,
  reason: Child,
  onRight?: () => void,
): HTMLElement {
  const answer = (label: string, isRight: boolean) => ({ label, isRight, reason });
  const answers = [answer(say("Winning", "이긴다"), wins), answer(say("Losing", "진다"), !wins)];
  return question(name, prompt, answers, onRight);
}
