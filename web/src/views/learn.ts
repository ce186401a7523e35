// Learn: the lesson, one step at a time.

import { card, type Child, fill, html } from "../dom";
import { say } from "../language";
import { backwardPass } from "../lesson/backward";
import { twoBranches } from "../lesson/branches";
import { firstGame, forcedMoves, winningAndLosing } from "../lesson/first-steps";
import { whyPhi } from "../lesson/phi";
import { quiz } from "../lesson/quiz";
import { solutions } from "../lesson/solutions";
import { address, type View, within } from "../route";

const STEPS: [string, () => Child][] = [
  [say("Play a game", "게임 해 보기"), firstGame],
  [say("Winning and losing positions", "이기는 상태와 지는 상태"), winningAndLosing],
  [say("Forced moves", "선택권 없는 차례"), forcedMoves],
  [say("The first choice wins", "먼저 고르는 쪽이 이긴다"), twoBranches],
  [say("Work backward", "뒤에서부터 따져 보기"), backwardPass],
  [say("Why the golden ratio?", "왜 황금비일까?"), whyPhi],
  [say("Quiz", "퀴즈"), quiz],
  [say("Write the program", "코드로 옮기기"), solutions],
];

export function learnView(): View {
  const element = html("div", { class: "lesson" });
  const made = new Map<number, HTMLElement>();
  return {
    element,
    show({ parts }) {
      const number = within(parts[0], 1, STEPS.length);
      const [title, make] = STEPS[number - 1] ?? ["", () => null];
      if (!made.has(number)) made.set(number, card(make()));
      const link = (to: number, text: string, attributes = {}) =>
        html("a", { href: address(["learn", to]), ...attributes }, text);
      const dots = STEPS.map(([name], index) =>
        link(index + 1, `${index + 1}`, {
          "aria-label": `${index + 1}. ${name}`,
          "aria-current": index + 1 === number && "step",
        }),
      );
      const next = STEPS[number]?.[0];
      const [heading, hadFocus] = [
        html("h2", { tabindex: -1 }, title),
        element.contains(document.activeElement),
      ];
      fill(
        element,
        html("nav", { class: "dots", "aria-label": say("Steps", "단계") }, dots),
        heading,
        made.get(number),
        html(
          "div",
          { class: "row turn" },
          number > 1 && link(number - 1, say("← Back", "← 이전"), { class: "button" }),
          next && link(number + 1, `${next} →`, { class: "button primary" }),
        ),
      );
      if (hadFocus) heading.focus({ preventScroll: true });
      scrollTo(0, 0);
    },
  };
}
