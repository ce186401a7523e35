// Drags, pinches, the wheel and taps on an element.

import type { Place } from "./state";

export interface Gestures {
  /** Scales by `factor` about `from`, and carries that place to `to`. */
  move: (from: Place, to: Place, factor: number) => void;
  /** Tells where the pointer is. With no place, it has left the map. */
  point: (at?: Place) => void;
  tap: (at: Place) => void;
}

const TAP_PIXELS = 6;

export function listen(element: HTMLElement, { move, point, tap }: Gestures): void {
  const held = new Map<number, Place>();
  let travelled = 0;
  const placeOf = ({ clientX, clientY }: MouseEvent): Place => {
    const { left, bottom, width, height } = element.getBoundingClientRect();
    return [(clientX - left) / width, (bottom - clientY) / height];
  };
  const distance = (from: Place, to: Place) => Math.hypot(from[0] - to[0], from[1] - to[1]);
  const grip = () => {
    const [first = [0, 0], second = first] = held.values();
    const middle: Place = [(first[0] + second[0]) / 2, (first[1] + second[1]) / 2];
    return { middle, spread: distance(first, second) || 1 };
  };
  element.addEventListener("pointerdown", (event) => {
    if (event.button !== 0) return;
    travelled = held.size ? Infinity : 0;
    held.set(event.pointerId, placeOf(event));
    element.setPointerCapture(event.pointerId);
  });
  element.addEventListener("pointermove", (event) => {
    if (!held.has(event.pointerId)) return point(placeOf(event));
    const before = grip();
    held.set(event.pointerId, placeOf(event));
    const after = grip();
    travelled += distance(before.middle, after.middle) * element.clientWidth;
    if (travelled > TAP_PIXELS) move(before.middle, after.middle, before.spread / after.spread);
  });
  for (const type of ["pointerup", "pointercancel"] as const) {
    element.addEventListener(type, (event) => held.delete(event.pointerId));
  }
  element.addEventListener("pointerleave", () => point());
  // A tap acts on its click, which would otherwise land on the view that the tap has opened.
  element.addEventListener("click", (event) => travelled <= TAP_PIXELS && tap(placeOf(event)));
  const onWheel = (event: WheelEvent) => {
    event.preventDefault();
    move(placeOf(event), placeOf(event), 1.003 ** Math.max(-100, Math.min(100, event.deltaY)));
  };
  element.addEventListener("wheel", onWheel, { passive: false });
}
