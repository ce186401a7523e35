// The report of a check.

import { adopted, card, type Child, html, listing, p, remark } from "../dom";
import type { Checked, Section } from "../engine";
import { say } from "../language";
import { address } from "../route";
import { trace } from "./trace";

const WHY = say("See why, step by step", "이유를 차근차근 보기");
const SHOW_THE_CHANGE = say(
  "Try to find it yourself, then show the change",
  "먼저 직접 찾아보세요. 고칠 내용 보기",
);

const unindented = (lines: string) => listing(lines.replace(/^ {2}/gm, ""));
const folded = (summary: string, content: Child) =>
  html("details", {}, html("summary", {}, summary), content);
const lessonLink = (step: number) =>
  html("a", { href: address(["learn", step]) }, say(`Step ${step} of the lesson`, `배우기 ${step}단계`));

/** `onLine` is told which line of the program a step of its trace is at. */
export function report({ verdict, content }: Checked, onLine?: (line: number) => void): HTMLElement {
  const [first, ...summary] = content.parts.flat();
  const misjudged = summary.find((section) => section.game)?.game ?? null;
  const tone = verdict === "accepted" ? "good" : verdict === "not-run" ? "plain" : "bad";
  const part = ({ heading, prose, lines, heldBack, game, lesson, picture, steps }: Section): Child => [
    heading && html("h3", {}, heading),
    prose && html("p", {}, prose, lesson ? [" ", lessonLink(lesson)] : null),
    steps?.length ? trace(steps, misjudged, onLine) : lines && unindented(lines),
    heldBack && folded(SHOW_THE_CHANGE, unindented(heldBack)),
    picture && html("figure", { class: "answers" }, adopted(picture)),
    game && p(html("a", { href: address(["explain", ...game]) }, WHY)),
  ];
  const element = card(
    first && remark(tone, first.heading, first.prose),
    summary.map(part),
    content.details.length > 0 && folded(say("Details", "자세한 내용"), content.details.map(part)),
  );
  if (verdict !== "not-run") element.dataset.verdict = verdict;
  return element;
}
