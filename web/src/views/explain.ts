// Explain: who wins a game, by three arguments, and best play on the picture.

import { type Child, aside, card, fill, form, html, listing, p, status, submit } from "../dom";
import { type Divisions, engine, type Explained, type Numbers } from "../engine";
import { say } from "../language";
import { GameFields } from "../parts/fields";
import { stepper } from "../parts/stepper";
import { tiling } from "../parts/tiling";
import { address, go, note, type View, within } from "../route";

function divisionTable({ heading, columns, rows, gap }: Divisions): HTMLElement {
  const cells = (tag: "th" | "td", texts: string[]) => texts.map((text) => html(tag, {}, text));
  const lines = rows.map((division, index) => [
    index === gap?.[0] && html("tr", {}, html("td", { colspan: columns.length }, gap[1])),
    html("tr", {}, cells("td", division.cells)),
  ]);
  const head = html("tr", {}, cells("th", columns));
  const table = html("table", { class: "divisions" }, html("thead", {}, head), html("tbody", {}, lines));
  return html("div", { class: "scrolls", tabindex: 0, role: "group", "aria-label": heading }, table);
}

function quotientStrip({ rows, gap }: Divisions): HTMLElement {
  const items = rows.map(({ quotient, moverWins }, index) => [
    index === gap?.[0] && html("li", {}, "…"),
    html(
      "li",
      { class: moverWins ? "wins" : "loses" },
      html("b", {}, quotient),
      moverWins ? say("wins", "승") : say("loses", "패"),
    ),
  ]);
  return html("ol", { class: "strip" }, items);
}

function bestPlay(game: Numbers, { picture, line, verdict }: Explained, move: string | null): HTMLElement {
  const [drawing, said] = [html("div"), status()];
  const draw = (played: number) => {
    fill(drawing, tiling(picture, played, verdict));
    fill(said, `${played} / ${line.length} · `, line[played - 1] ?? say("The start", "시작"));
  };
  const first = within(move, 0, line.length);
  draw(first);
  const steps = stepper(say("Move", "차례"), line.length, first, (played) => {
    draw(played);
    note(address(["explain", ...game], { move: `${played}` }));
  });
  return card(
    html("h3", {}, say("Best play", "최적의 진행")),
    steps,
    drawing,
    said,
    aside(picture.notes.join(" ")),
  );
}

function explanation(game: Numbers, move: string | null): HTMLElement[] {
  const found = engine.explain(game);
  const { divisions, control, backward, ratio } = found;
  const part = (heading: string, ...children: Child[]) => card(html("h3", {}, heading), children);
  const playIt = html("a", { href: address(["play", ...game]) }, say("Play it yourself", "직접 해 보기"));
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
    part(ratio.heading, found.sums && [p(ratio.rule), listing(found.sums.join("\n"))], p(ratio.result)),
  ];
}

export function explainView(): View {
  const [numbers, result] = [new GameFields("explain"), html("div")];
  const open = () => {
    const game = numbers.read();
    if (game) go(address(["explain", ...game]));
    else fill(result);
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
