// The report of a check.

import { card, html, listing, p, remark } from "../dom";
import type { Report } from "../engine";
import { say } from "../language";
import { address } from "../route";

export function report({ verdict, groups }: Report): HTMLElement {
  const sections = groups.flat().map(({ heading, prose, lines, game }, index) => {
    if (index === 0) return remark(verdict === "accepted" ? "good" : "bad", heading, prose);
    const why = say("See why, step by step", "이유를 차근차근 보기");
    return [
      heading && html("h3", {}, heading),
      prose && p(prose),
      lines && listing(lines.replace(/^ {2}/gm, "")),
      game && p(html("a", { href: address(["explain", ...game]) }, why)),
    ];
  });
  const element = card(sections);
  element.dataset.verdict = verdict;
  return element;
}
