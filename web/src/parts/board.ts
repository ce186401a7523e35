// A position as a rectangle. Pointing at a square marks all up to it, and a click cuts them off.

import { html } from "../dom";
import type { PositionInfo, Move } from "../engine";
import { say } from "../language";

/** A square on a phone holds this many characters. A longer multiple shows its end, where they differ. */
const SQUARE_CHARS = 4;

export function board(position: PositionInfo, onMove?: (move: Move) => void): HTMLElement {
  const { moves, smaller, larger, rest, restWidth } = position;
  const last = moves.at(-1)?.label ?? "";
  const range = moves.includes(null) ? say(` The last is ×${last}.`, ` 마지막은 ×${last}입니다.`) : "";
  const invitation = onMove
    ? say("Choose the last square to cut off.", "어디까지 잘라 낼지 고르세요.") + range
    : "";
  const caption = html("p", { class: "quiet caption" }, invitation);
  const mark = (count: number, text: string) => {
    squares.forEach((square, index) => square.classList.toggle("marked", index < count));
    caption.textContent = text;
  };
  const squares = moves.map((move, index) => {
    if (!move) return html("div", { class: "square gap" }, "…");
    const sum = `${larger} − ${move.label} × ${smaller} → ${move.leaves}`;
    const fits = move.label.length < SQUARE_CHARS;
    const label = fits ? `×${move.label}` : `…${move.multiple.slice(1 - SQUARE_CHARS)}`;
    const square = html(
      "button",
      { type: "button", class: "square", disabled: !onMove },
      html("span", {}, label),
    );
    // The second click of a double click would land on a board that the person has not seen.
    square.addEventListener("click", ({ detail }) => detail <= 1 && onMove?.(move));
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
  return html(
    "div",
    { class: "board" },
    html(
      "p",
      { class: "position" },
      position.text.split(" ").map((number) => [html("span", {}, number), " "]),
    ),
    [restWidth !== null && [rectangle, caption]],
  );
}
