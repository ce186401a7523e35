// A question whose every answer gets a reason.

import { button, type Child, fill, html, remark, row, status } from "../dom";
import { say } from "../language";

export interface Answer {
  label: string;
  isRight: boolean;
  reason: Child;
}

export function question(prompt: Child, answers: Answer[], onRight?: () => void): HTMLElement {
  const reply = status();
  const buttons = answers.map(({ label, isRight, reason }, index) => {
    const choose = () => {
      buttons.forEach((other, at) => other.setAttribute("aria-pressed", `${at === index}`));
      const heading = isRight ? say("Right.", "맞습니다.") : say("Not quite.", "아닙니다.");
      fill(reply, remark(isRight ? "good" : "bad", heading, reason));
      if (isRight) onRight?.();
    };
    return button(label, choose, { "aria-pressed": "false" });
  });
  return html("fieldset", {}, html("legend", {}, prompt), row(buttons), reply);
}

export const outcome = (wins: boolean) => (wins ? say("winning", "이기는 상태") : say("losing", "지는 상태"));

/** Asks whether the player to move wins. */
export function winOrLose(prompt: Child, wins: boolean, reason: Child, onRight?: () => void): HTMLElement {
  const answer = (label: string, isRight: boolean) => ({ label, isRight, reason });
  const answers = [answer(say("Winning", "이긴다"), wins), answer(say("Losing", "진다"), !wins)];
  return question(prompt, answers, onRight);
}
