// What the pointer and the keys do to the map.

import { listen } from "./gestures";
import type { Cell, MapState } from "./state";

export interface Effects {
  onCursor: () => void;
  onWindow: () => void;
  open: (cell: Cell) => void;
}

export const ZOOM = { in: 0.5, out: 2 };
/** A pointer that rests this long is aiming. One on its way to a button is not. */
const REST_MILLISECONDS = 100;
const ARROWS: Record<string, Cell> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowDown: [0, -1],
  ArrowUp: [0, 1],
};

export function bindEvents(plot: HTMLElement, state: MapState, { onCursor, onWindow, open }: Effects): void {
  let rest = 0;
  listen(plot, {
    move(from, to, factor) {
      clearTimeout(rest);
      state.move(from, to, factor);
      state.aimAt(state.cellAt(to));
      onWindow();
    },
    point(at) {
      clearTimeout(rest);
      state.hover(at && state.cellAt(at));
      if (at) rest = window.setTimeout(() => state.aimAt(state.cursor), REST_MILLISECONDS);
      onCursor();
    },
    tap: (at) => open(state.cellAt(at)),
  });
  plot.addEventListener("keydown", (event) => {
    const arrow = ARROWS[event.key];
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    if (event.key === "Enter") return open(state.cursor);
    if (arrow) state.step(arrow);
    else if (event.key === "-") state.zoom(ZOOM.out);
    else if (event.key === "+" || event.key === "=") state.zoom(ZOOM.in);
    else return;
    event.preventDefault();
    onCursor();
    onWindow();
  });
}
