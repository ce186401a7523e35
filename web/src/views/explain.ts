// Explain: who wins a game, by three arguments, and best play on the picture.

import { aside, button, card, fill, form, html, listing, p, row, status, submit } from "../dom";
import { explain, type Explanation, type Numbers } from "../engine";
import { say } from "../language";
import { GameFields } from "../parts/fields";
import { tiling } from "../parts/tiling";
import { address, go, note, type View, within } from "../route";

function divisionTable({ heading, columns, rows, gap }: Explanation["divisions"]): HTMLElement {
  const cells = (tag: "th" | "td", texts: string[]) => texts.map((text) => html(tag, {}, text));
  const lines = rows.map((division, index) => [
    index === gap?.index && html("tr", {}, html("td", { colspan: columns.length }, gap.text)),
    html("tr", {}, cells("td", division.cells)),
  ]);
  const head = html(
    "tr",
    {},
    cells(
      "th",
      columns.map((text) => text || "#"),
    ),
  );
  const table = html("table", {}, html("thead", {}, head), html("tbody", {}, lines));
  return html("div", { class: "scrolls", tabindex: 0, role: "group", "aria-label": heading }, table);
}

function quotientStrip({ rows, gap }: Explanation["divisions"]): HTMLElement {
  const items = rows.map(({ quotient, moverWins }, index) => [
    index === gap?.index && html("li", {}, "…"),
    html(
      "li",
      { class: moverWins ? "wins" : "loses" },
      html("b", {}, quotient),
      moverWins ? say("wins", "승") : say("loses", "패"),
    ),
  ]);
  return html("ol", { class: "strip" }, items);
}

function bestPlay(game: Numbers, { picture, line, verdict }: Explanation, start: string | null): HTMLElement {
  const [drawing, said] = [html("div"), status()];
  const slider = html("input", { type: "range", max: line.length, "aria-label": say("Move", "몇 번째 수") });
  const draw = (played: number) => {
    slider.value = `${played}`;
    fill(drawing, tiling(picture, played, verdict));
    fill(said, `${played} / ${line.length} · `, line[played - 1]?.text ?? say("The start", "시작"));
  };
  const step = (change: number) => {
    const played = within(slider.valueAsNumber + change, 0, line.length);
    draw(played);
    note(address(["explain", ...game], { move: `${played}` }));
  };
  slider.addEventListener("input", () => step(0));
  draw(within(start ?? line.length, 0, line.length));
  const steps = row(
    button(say("Start", "처음"), () => step(-line.length)),
    button(say("Back", "이전"), () => step(-1)),
    button(say("Next", "다음"), () => step(1)),
    slider,
  );
  return card(
    html("h3", {}, say("Best play", "최선의 진행")),
    drawing,
    said,
    steps,
    aside(picture.notes.join(" ")),
  );
}

function explanation(game: Numbers, move: string | null): HTMLElement[] {
  const found = explain(game);
  const { divisions, control, backward, ratio } = found;
  const part = (heading: string, ...children: (HTMLElement | string)[]) =>
    card(html("h3", {}, heading), children);
  const playIt = html("a", { href: address(["play", ...game]) }, say("Play it yourself", "직접 두어 보기"));
  return [
    html("p", { class: "verdict" }, found.verdict),
    p(found.terms, " ", playIt),
    html(
      "div",
      { class: "pair" },
      bestPlay(game, found, move),
      part(divisions.heading, divisionTable(divisions)),
    ),
    part(control.heading, p(control.rule)),
    part(backward.heading, p(backward.rule), quotientStrip(divisions), p(backward.result)),
    part(ratio.heading, p(ratio.rule), listing(ratio.sums.join("\n")), p(ratio.result)),
  ];
}

export function explainView(): View {
  const [numbers, result] = [new GameFields(), html("div")];
  const open = () => {
    const game = numbers.read();
    if (game) go(address(["explain", ...game]));
  };
  return {
    element: html(
      "div",
      {},
      html("h2", {}, say("Who wins, and why", "누가, 왜 이길까")),
      form(open, numbers.elements, submit(say("Explain", "해설 보기"))),
      result,
    ),
    show({ parts, options }) {
      const game = numbers.take(parts, ["27", "17"]);
      fill(result, game && explanation(game, options.get("move")));
    },
  };
}
