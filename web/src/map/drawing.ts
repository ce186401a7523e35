// The map as it is seen: its cells, axes, legend and cursor.

import { fill, html, status } from "../dom";
import { engine } from "../engine";
import { say } from "../language";
import { paint, shadeOf } from "./cells";
import { type MapState, MAX_CELLS } from "./state";

const WINNERS = [say("B wins", "후공(B) 승"), say("A wins", "선공(A) 승")];
const VALUES = ["0", "1", "2", "3", "4", "5", "6+"];

export function mapDrawing(state: MapState, description: string) {
  const [canvas, marker, readout] = [html("canvas"), html("div", { class: "marker" }), status()];
  const attributes = { class: "plot", tabindex: 0, role: "application", "aria-label": description };
  const plot = html("div", attributes, canvas, marker);
  const [across, up] = [html("div", { class: "across" }), html("div", { class: "up" })];
  const legend = html("p", { class: "legend" });

  function drawCursor(): void {
    const [x, y] = state.cursor;
    const game = [state.rules, Uint32Array.of(x), Uint32Array.of(y)] as const;
    const [[winner = 0], [value]] = [engine.winners(...game), engine.values(...game)];
    fill(readout, `(${x}, ${y}) · ${WINNERS[winner]} · ${say("Grundy value", "그런디 수")} ${value}`);
    const [left, bottom] = state.placeOf(state.cursor).map((share) => `${100 * share}%`);
    Object.assign(marker.style, { left, bottom, width: `${100 / state.window.span}%` });
  }

  function draw(): void {
    const { window, rules, measure } = state;
    paint(canvas, window, rules, measure);
    const ends = (name: string, start: number) =>
      [start.toLocaleString("en"), name, (start + window.span - 1).toLocaleString("en")].map((text) =>
        html("span", {}, text),
      );
    fill(across, ends("a", window.a));
    fill(up, ends("b", window.b));
    const swatch = (value: number) => html("i", { style: `background: ${shadeOf(measure, value)}` });
    fill(
      legend,
      (measure === "winners" ? WINNERS : VALUES).map((name, value) => html("span", {}, swatch(value), name)),
      window.span > MAX_CELLS &&
        say(
          "Only some games are drawn. Zoom in to see them all.",
          "일부만 뽑아 그렸습니다. 확대하면 모두 보입니다.",
        ),
    );
    drawCursor();
  }

  new ResizeObserver(() => plot.isConnected && draw()).observe(plot);
  return {
    elements: [html("div", { class: "chart" }, up, plot, across), readout, legend],
    plot,
    draw,
    drawCursor,
  };
}
