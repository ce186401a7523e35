// What the map shows: a window of games, and the cell that is aimed at.

import type { RulesName } from "../engine";

export const MAX_NUMBER = 1_000_000_000;
export const USUAL_SPAN = 24;
const MIN_SPAN = 4;
/** A wider window is sampled. */
export const MAX_CELLS = 200;

export type Measure = "winners" | "values";
/** A game's two numbers. */
export type Cell = [number, number];
/** Shares of the map's width and height, from the bottom left. */
export type Place = [number, number];

/** The corner is the cell at the bottom left, and `span` the count of cells along a side. */
export interface Window {
  a: number;
  b: number;
  span: number;
}

const clamp = (value: number, least: number, most: number) => Math.min(most, Math.max(least, value));

function bounded({ a, b, span }: Window): Window {
  const side = clamp(span, MIN_SPAN, MAX_NUMBER);
  const corner = (at: number) => clamp(at, 1, MAX_NUMBER + 1 - side);
  return { a: corner(a), b: corner(b), span: side };
}

export class MapState {
  rules: RulesName = "classic";
  measure: Measure = "winners";
  /** Kept in fractions, so that slow gestures add up. */
  private exact: Window = { a: 1, b: 1, span: USUAL_SPAN };
  /** The cell on which the buttons and keys act. It always lies in the window. */
  private aim: Cell = this.cellAt([0.5, 0.5]);
  /** The cell under a pointer that is passing over the map. */
  private hovered: Cell | undefined;

  get window(): Window {
    const { a, b, span } = this.exact;
    return bounded({ a: Math.round(a), b: Math.round(b), span: Math.round(span) });
  }

  /** The cell that is marked and described. */
  get cursor(): Cell {
    return this.hovered ?? this.aim;
  }

  cellAt([x, y]: Place): Cell {
    const { a, b, span } = this.window;
    const along = (share: number) => clamp(Math.floor(share * span), 0, span - 1);
    return [a + along(x), b + along(y)];
  }

  /** The place of the cell's middle. */
  placeOf([x, y]: Cell): Place {
    const { a, b, span } = this.window;
    return [(x - a + 0.5) / span, (y - b + 0.5) / span];
  }

  show(window: Window): void {
    const [before, after] = [this.window, bounded(window)];
    if (before.a === after.a && before.b === after.b && before.span === after.span) return;
    this.exact = after;
    this.aimAt(this.cellAt([0.5, 0.5]));
  }

  centreOn([a, b]: Cell, span: number): void {
    this.exact = bounded({ a: a - span / 2, b: b - span / 2, span });
    this.aimAt([a, b]);
  }

  aimAt(cell: Cell): void {
    this.aim = this.cellAt(this.placeOf(cell));
    this.hovered = undefined;
  }

  hover(cell: Cell | undefined): void {
    this.hovered = cell;
  }

  /** Scales by `factor` about `from`, and carries that place to `to`. */
  move(from: Place, to: Place, factor: number): void {
    const { a, b, span: before } = this.exact;
    const { span } = bounded({ a, b, span: before * factor });
    const shift = (axis: 0 | 1) => from[axis] * before - to[axis] * span;
    this.exact = bounded({ a: a + shift(0), b: b + shift(1), span });
    this.aimAt(this.aim);
  }

  zoom(factor: number): void {
    const { a, b } = this.window;
    this.aimAt(this.cursor);
    // A window at the origin stays there as it widens, since the whole pattern shows from there.
    const fixed: Place = a === 1 && b === 1 && factor > 1 ? [0, 0] : this.placeOf(this.aim);
    this.move(fixed, fixed, factor);
  }

  /** Moves the aim by drawn cells, and the window with it at an edge. */
  step([across, up]: Cell): void {
    const { a, b, span } = this.window;
    const stride = Math.ceil(span / MAX_CELLS);
    const [x, y] = [this.cursor[0] + across * stride, this.cursor[1] + up * stride];
    this.exact = bounded({ a: clamp(a, x - span + 1, x), b: clamp(b, y - span + 1, y), span });
    this.aimAt([x, y]);
  }
}
