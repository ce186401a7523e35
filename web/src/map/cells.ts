// Paints a square window of the map: a along the bottom, b up the side.

import { engine, type RulesName } from "../engine";
import { MAX_CELLS, type Measure, type Window } from "./state";

/** The shades run from dark to light, so that their order shows without colour. */
const SHADES = ["#16324f", "#2a6f97", "#61b3c9", "#9fd6b8", "#d5e8a8", "#f3efc0", "#fdf6e3"] as const;
export const shadeOf = (measure: Measure, value: number) =>
  measure === "winners" ? (value ? "#bfe0f5" : "#8a4b00") : (SHADES[value] ?? SHADES[6]);

export function paint(canvas: HTMLCanvasElement, window: Window, rules: RulesName, measure: Measure): void {
  const count = Math.min(window.span, MAX_CELLS);
  const along = (start: number) =>
    Uint32Array.from({ length: count }, (_, index) => start + ((index + 0.5) * window.span) / count);
  const cells = engine[measure](rules, along(window.a), along(window.b));
  const side = (canvas.width = canvas.height = Math.round(canvas.clientWidth * devicePixelRatio));
  const pen = canvas.getContext("2d");
  if (!pen) return;
  const edge = (index: number) => Math.round((index * side) / count);
  const size = canvas.clientWidth / count;
  const gap = size >= 7 ? 1 : 0;
  pen.font = `${((size < 20 ? 0.7 : 0.5) * side) / count}px system-ui, sans-serif`;
  pen.textAlign = "center";
  pen.textBaseline = "middle";
  for (let y = 0; y < count; y++) {
    const [top, height] = [side - edge(y + 1), edge(y + 1) - edge(y)];
    const value = (x: number) => cells[y * count + x] ?? 0;
    // Without gaps, a run of one shade is one rectangle.
    for (let x = 0, start = 0; x < count; x++) {
      const shade = shadeOf(measure, value(x));
      if (!gap && x + 1 < count && shade === shadeOf(measure, value(x + 1))) continue;
      const [left, width] = [edge(start), edge(x + 1) - edge(start)];
      start = x + 1;
      pen.fillStyle = shade;
      pen.fillRect(left, top, width - gap, height - gap);
      if (size < 14) continue;
      const isDark = value(x) <= (measure === "winners" ? 0 : 1);
      pen.fillStyle = isDark ? "#fff" : "#14202b";
      const text = measure === "values" ? `${value(x)}` : value(x) ? "A" : "B";
      pen.fillText(text, left + width / 2, top + height / 2, width - 3);
    }
  }
}
