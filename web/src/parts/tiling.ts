// A whole game as squares in a rectangle, played up to some move.

import { svg } from "../dom";
import type { Picture } from "../engine";

export function tiling({ whole, squares }: Picture, played: number, description: string): SVGElement {
  const drawn = squares.map(({ area, number, player, name, label }) => {
    const state = number > played ? "ahead" : number === played ? `${player} latest` : player;
    const [x, y] = [area.x + area.width / 2, area.y + area.height / 2];
    const line = (text: string, shift: number, most: number) => {
      const size = Math.min(most, area.width / 4, (1.3 * area.width) / text.length);
      return size >= 8 && svg("text", { x, y: y + shift * size, "font-size": size }, text);
    };
    const words =
      number > played ? line(label, 0, 26) : [line(`${number}. ${name}`, -0.7, 22), line(label, 0.7, 30)];
    return svg("g", { class: state }, svg("rect", { ...area }), words);
  });
  const viewBox = `-2 -2 ${whole.width + 4} ${whole.height + 4}`;
  const outline = svg("rect", { ...whole, class: "whole" });
  return svg("svg", { class: "tiling", viewBox, role: "img", "aria-label": description }, drawn, outline);
}
