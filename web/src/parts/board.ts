// A position as a rectangle. Pointing at a square marks all up to it, and a click cuts them off.

import { button, html } from "../dom";
import type { Facts, Move } from "../engine";
import { say } from "../language";

export function board(position: Facts, onMove?: (move: Move) => void): HTMLElement {
  const { moves, smaller, larger, rest, restWidth } = position;
  const invitation = onMove ? say("Choose the last square to cut off.", "어디까지 잘라 낼지 고르세요.") : "";
  const caption = html("p", { class: "quiet caption" }, invitation);
  const mark = (count: number, text: string) => {
    squares.forEach((square, index) => square.classList.toggle("marked", index < count));
    caption.textContent = text;
  };
  const squares = moves.map((move, index) => {
    if (!move) return html("div", { class: "square gap" }, "…");
    const sum = `${larger} − ${move.label} × ${smaller} → ${move.leaves}`;
    const label = html("span", {}, `×${move.label}`);
    const square = button(label, () => onMove?.(move), { class: "square", disabled: !onMove });
    square.setAttribute("aria-label", `×${move.label}: ${sum}`);
    for (const event of ["pointerenter", "focus"]) square.addEventListener(event, () => mark(index + 1, sum));
    for (const event of ["pointerleave", "blur"]) square.addEventListener(event, () => mark(0, invitation));
    return square;
  });
  const restShare = (restWidth ?? 0) / 1000;
  const remainder = rest !== "0" && html("div", { class: "rest" }, restShare > 0.2 && rest);
  const rectangle = html(
    "div",
    { class: "rectangle", style: `--squares: ${moves.length}; --rest: ${restShare}` },
    html("div", { class: "length" }, larger),
    html("div", { class: "height" }, smaller),
    html("div", { class: "squares" }, squares, remainder),
  );
  return html("div", { class: "board" }, html("p", { class: "position" }, position.text), [
    restWidth !== null && [rectangle, caption],
  ]);
}
