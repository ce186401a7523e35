// Why φ: a ratio to drag, and where the forced move sends it.

import { type Child, fill, html, listing, p, remark, status, svg } from "../dom";
import { engine, type Move } from "../engine";
import { say } from "../language";
import { Field } from "../parts/fields";

const SMALLER = 1000;
/** The larger number keeps both ratios on the line. */
const [LEAST, MOST] = [1420, 1990];
const WIDTH = 380;
/** This value is only for drawing. */
const PHI = (1 + Math.sqrt(5)) / 2;
const at = (ratio: number) => 20 + (ratio - 1) * 240;

function numberLine(before: number, after: number): SVGElement {
  const [from, to] = [at(before), at(after)];
  const tick = (ratio: number, text: string) => [
    svg("path", { d: `M${at(ratio)} 110 v7` }),
    svg("text", { x: at(ratio), y: 130, class: "large" }, text),
  ];
  const zone = (low: number, high: number, kind: string, text: string) => [
    svg("rect", { x: at(low), y: 84, width: at(high) - at(low), height: 26, class: kind }),
    svg("text", { x: at((low + high) / 2), y: 98 }, text),
  ];
  const description = say(
    "A forced move takes the ratio to the other side of φ.",
    "선택권 없이 한 번 빼면 비가 φ의 반대편으로 넘어갑니다.",
  );
  return svg(
    "svg",
    { class: "diagram wide", viewBox: `0 0 ${WIDTH} 145`, role: "img", "aria-label": description },
    zone(1, PHI, "loses", say("player to move loses", "차례인 쪽이 진다")),
    zone(PHI, 2.48, "wins", say("player to move wins", "차례인 쪽이 이긴다")),
    [tick(1, "1"), tick(PHI, "φ"), tick(2, "2")],
    svg("path", { class: "taken", d: `M${from} 74 C${from} 10 ${to} 10 ${to} 80 m-6 -9 l6 9 l6 -9` }),
    svg("circle", { cx: from, cy: 76, r: 7 }),
  );
}

export function whyPhi(): Child {
  const slider = html("input", { type: "range", min: LEAST, max: MOST, value: 1500 });
  // The slider's track lies under the same stretch of the line, so that its thumb stays below the dot.
  const share = (larger: number) => at(larger / SMALLER) / WIDTH;
  slider.style.cssText = `--from: ${share(LEAST)}; --to: ${share(MOST)}`;
  const field = new Field(say("Drag the ratio across φ", "비를 끌어서 φ를 넘겨 보세요"), slider);
  const [drawing, said] = [html("div"), status()];
  function show(): void {
    const position = engine.positionInfo([slider.value, `${SMALLER}`]);
    const [move] = position.moves as [Move];
    const next = engine.positionInfo(move.numbers);
    fill(drawing, numberLine(slider.valueAsNumber / SMALLER, Number(next.larger) / Number(next.smaller)));
    const side = position.moverWins
      ? say("Above φ, the player to move wins.", "φ보다 큽니다. 차례인 쪽이 이깁니다.")
      : say("Below φ, the player to move loses.", "φ보다 작습니다. 차례인 쪽이 집니다.");
    fill(
      said,
      remark("plain", side, `${position.text} → ${next.text}, r = ${position.ratio} → ${next.ratio}`),
    );
  }
  slider.addEventListener("input", show);
  // The line itself can be dragged too.
  for (const type of ["pointerdown", "pointermove"] as const) {
    drawing.addEventListener(type, ({ buttons, clientX }) => {
      const frame = drawing.firstElementChild?.getBoundingClientRect();
      if (buttons !== 1 || !frame) return;
      slider.valueAsNumber =
        SMALLER * (1 + ((WIDTH * (clientX - frame.left)) / frame.width - at(1)) / (at(2) - at(1)));
      show();
    });
  }
  show();
  return [
    p(
      say(
        "Only the shape of the rectangle matters: the ratio r of the larger number to the smaller. A forced move changes r to 1 / (r − 1). Only one ratio stays the same, the golden ratio:",
        "중요한 것은 직사각형의 모양, 즉 큰 수를 작은 수로 나눈 비 r뿐입니다. 선택권 없이 한 번 빼면 r은 1 / (r − 1)이 됩니다. 이때 변하지 않는 비가 하나 있는데, 바로 황금비입니다.",
      ),
    ),
    listing("1 / φ = φ − 1,   φ = 1.6180339…"),
    html("div", { class: "ratio" }, drawing, field.element),
    said,
    p(
      say(
        "Every other ratio jumps to the other side of φ, and lands farther from it. So the same player always moves from above φ, and that player is the first to reach a ratio of 2 and have a choice. The first player wins exactly when the ratio is above φ, or the numbers are equal.",
        "다른 비는 모두 φ의 반대편으로 넘어가며 점점 멀어집니다. 그래서 한 사람은 늘 φ보다 큰 쪽에서 차례를 맞고, 먼저 2에 닿아 선택권을 얻는 것도 그 사람입니다. 비가 φ보다 크거나 두 수가 같을 때, 그리고 그때만 선공이 이깁니다.",
      ),
    ),
  ];
}
