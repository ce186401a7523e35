// The first choice, as two branches that meet in one position.

import { type Child, fill, html, p, svg } from "../dom";
import { engine, type Move, type Numbers } from "../engine";
import { say } from "../language";
import { outcome, question } from "./question";

function diagram(start: string, short: Move, deep: Move, taken?: Move): SVGElement {
  const box = (x: number, y: number, width: number, text: string) => [
    svg("rect", { x: x - width / 2, y: y - 19, width, height: 38, rx: 8 }),
    svg("text", { x, y, class: "large" }, text),
  ];
  const note = (x: number, y: number, text: string) => svg("text", { x, y }, text);
  const arrow = (move: Move, line: string, x: number, y: number) =>
    svg("path", { d: `${line} L${x} ${y} m-6 -9 l6 9 l6 -9`, class: move === taken ? "taken" : "" });
  const [you, they] = [say("you", "나"), say("opponent", "상대")];
  const description = say(
    `From ${start}, two branches reach ${deep.leaves}: one takes one move, and the other takes two.`,
    `${start}에서 두 갈래가 ${deep.leaves}에서 만납니다. 하나는 한 차례, 하나는 두 차례가 걸립니다.`,
  );
  return svg(
    "svg",
    { class: "diagram", viewBox: "0 0 380 290", role: "img", "aria-label": description },
    arrow(deep, "M140 24 H120 Q110 24 110 34", 110, 212),
    arrow(short, "M240 24 H260 Q270 24 270 34", 270, 104),
    arrow(short, "M270 145", 270, 212),
    box(190, 24, 100, start),
    box(270, 126, 100, short.leaves),
    box(190, 234, 220, deep.leaves),
    note(66, 120, `${you} ×${deep.label}`),
    note(318, 66, `${you} ×${short.label}`),
    note(324, 168, `${they} ×1`),
    note(324, 187, say("(forced)", "(강제)")),
    note(105, 272, say("opponent to move", "상대 차례")),
    note(275, 272, say("you to move", "내 차례")),
  );
}

function example(game: Numbers): HTMLElement {
  const { text, moves } = engine.positionInfo(game);
  const [short, deep] = moves.slice(-2) as [Move, Move];
  const drawing = html("div", {}, diagram(text, short, deep));
  const end = `${deep.leaves}: ${outcome(!deep.wins)}`;
  const answer = (move: Move, reason: string) => ({ label: `×${move.label}`, isRight: move.wins, reason });
  const answers = [
    answer(deep, say(`Your opponent gets ${end}.`, `상대가 받습니다. ${end}.`)),
    answer(
      short,
      say(`Your opponent's only move leaves you ${end}.`, `상대가 남은 한 번을 빼면 내가 받습니다. ${end}.`),
    ),
  ];
  const prompt = say(
    `${deep.leaves} is a ${outcome(!deep.wins)} position. Which branch do you take from ${text}?`,
    `${deep.leaves}: ${outcome(!deep.wins)}입니다. ${text}에서 어느 갈래로 갈까요?`,
  );
  const mark = () => fill(drawing, diagram(text, short, deep, deep.wins ? deep : short));
  return html("div", {}, drawing, question(`branches${text}`, prompt, answers, mark));
}

export function twoBranches(): Child {
  return [
    p(
      say(
        "When two or more squares fit, compare the two largest moves. You can cut off all the squares, or stop one short so that your opponent must cut off the last one. Both reach the same position, but with a different player to move.",
        "정사각형이 둘 이상 들어가면 마지막 두 가지 방법만 보면 됩니다. 끝까지 빼거나, 한 번 덜 빼서 상대가 마지막 하나를 빼게 만드는 것입니다. 두 길은 같은 상태에서 만나지만 차례인 사람이 다릅니다.",
      ),
    ),
    html("div", { class: "pair" }, example(["7", "3"]), example(["8", "3"])),
    p(
      say(
        "That position is either winning or losing, and you choose who gets it. So the first player who has a choice wins, and a program does not even need to know which branch is correct.",
        "그 상태는 이기는 상태이거나 지는 상태이고, 누가 받을지는 내가 정합니다. 그래서 먼저 고를 수 있는 쪽이 이깁니다. 프로그램은 어느 갈래가 맞는지 계산할 필요조차 없습니다.",
      ),
    ),
  ];
}
