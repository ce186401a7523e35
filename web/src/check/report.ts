// The report of a check.

import { adopted, card, type Child, html, listing, p, remark } from "../dom";
import type { Checked, Section } from "../engine";
import { say } from "../language";
import { address } from "../route";
import { trace } from "./trace";

const unindented = (lines: string) => listing(lines.replace(/^ {2}/gm, ""));
const folded = (summary: string, ...content: Child[]) =>
  html("details", {}, html("summary", {}, summary), content);

/** `onLine` hears which line of the program a step of its trace is at. */
export function report({ verdict, groups }: Checked, onLine?: (line: number) => void): HTMLElement {
  const sections = groups.flat();
  const misjudged = sections.find((section) => section.game)?.game ?? null;
  const why = say("See why, step by step", "이유를 차근차근 보기");
  const showTheChange = say("Try to find it first. Show the change", "먼저 직접 찾아보세요. 고칠 내용 보기");
  const lessonLink = (step: number) =>
    html("a", { href: address(["learn", step]) }, say(`Step ${step} of the lesson`, `배우기 ${step}단계`));
  const tone = verdict === "accepted" ? "good" : verdict === "not-run" ? "plain" : "bad";
  const part = (section: Section, index: number): Child => {
    const { heading, prose, lines, heldBack, game, lesson, picture, steps } = section;
    if (index === 0) return remark(tone, heading, prose);
    if (steps?.length) {
      const details = folded(heading, prose && p(prose), trace(steps, misjudged, onLine));
      // Beside the facts, the steps are worth a student's first look only if they blame a line.
      details.open = steps.some((step) => step.hasParted) || !sections.some((other) => other.lesson);
      return details;
    }
    return [
      heading && html("h3", {}, heading),
      prose && html("p", {}, prose, lesson ? [" ", lessonLink(lesson)] : null),
      lines && unindented(lines),
      heldBack && folded(showTheChange, unindented(heldBack)),
      picture && html("figure", { class: "answers" }, adopted(picture)),
      game && p(html("a", { href: address(["explain", ...game]) }, why)),
    ];
  };
  const element = card(sections.map(part));
  if (verdict !== "not-run") element.dataset.verdict = verdict;
  return element;
}
