// Step 2: a file or a link for the students.

import { aside, button, card, fill, html, listing, messageOf, p, row } from "../dom";
import type { Occasion } from "../engine";
import { say } from "../language";
import { copyButton, save } from "../parts/export";
import { choiceField } from "../parts/fields";
import { address } from "../route";
import { readLocal, writeLocal } from "../saved";
import { copyOfThePage } from "./copy";
import { fileName } from "./names";
import type { SoundProblem } from "./problem-form";

const OCCASIONS: [Occasion, string][] = [
  ["practice", say("Practice", "연습용")],
  ["assessment", say("Assessment", "평가용")],
];
const HOLDS: Record<Occasion, string> = {
  practice: say(
    "The copy has your statement, the lesson, the map, the solver, and Check with its advice and repairs.",
    "문제와 함께 배우기, 지도, 정답 보기가 들어가며, 채점하면 조언과 고칠 줄도 알려 줍니다.",
  ),
  assessment: say(
    "The copy has only your statement, without an example game, and Check, which shows the verdict and the failing game. A determined student can still extract answers from the file, because Check needs them.",
    "게임 진행의 예를 뺀 문제와 채점만 들어가며, 채점 결과와 반례만 알려 줍니다. 다만 채점에 정답이 필요하므로, 마음먹은 학생은 파일에서 정답을 알아낼 수 있습니다.",
  ),
};
/** The choice of Practice or Assessment. A reload must not turn an assessment into a copy with the solver. */
const CHOSEN = "euclid.v3.occasion";
const NO_LESSON = say(
  "The lesson and Explain teach the classic rules, so this copy leaves them out.",
  "배우기와 해설은 기본 규칙을 가르치므로 이 사본에서는 뺍니다.",
);
const LINK_GIVES = say(
  "A link opens the whole page, including the lesson, its solutions, the solver and this view. Anyone can change the problem in it. The link does not contain your seed.",
  "링크를 열면 배우기와 정답 코드, 정답 보기, 이 화면까지 모두 볼 수 있고 주소의 문제 설정도 바꿀 수 있습니다. 시드는 들어가지 않습니다.",
);
const ONLY_HERE = say(
  "This page is a file, so its link works only on this computer.",
  "이 페이지는 파일이라 링크가 이 컴퓨터에서만 열립니다.",
);

export function handoutStep() {
  let problem: SoundProblem | undefined;
  const link = () => location.href.replace(/#.*/s, "") + address(["check"], problem?.shown.keys);
  const chosen = (): Occasion => (occasion.value === "assessment" ? "assessment" : "practice");
  const occasion = choiceField(say("Purpose", "용도"), OCCASIONS, () => {
    writeLocal(CHOSEN, occasion.value);
    draw();
  });
  occasion.value = readLocal(CHOSEN) || "practice";
  const withSolutions = html("input", { type: "checkbox" });
  const solutions = p(
    html("label", {}, withSolutions, say(" Include the lesson's solutions", " 배우기의 정답 코드도 넣기")),
  );
  const [holds, shownLink, message] = [
    html("div"),
    html("div", { class: "short" }),
    html("div", { class: "message", role: "alert" }),
  ];

  function saveCopy(): void {
    if (!problem) return;
    const { keys, title, rules } = problem.shown;
    const isAssessed = chosen() === "assessment";
    fill(message);
    copyOfThePage(
      keys,
      chosen(),
      withSolutions.checked && !isAssessed && rules === "classic" ? "kept" : "left-out",
    ).then(
      (page) =>
        save(fileName(title, isAssessed ? say(" (assessment).html", " (평가용).html") : ".html"), page),
      (error: unknown) => fill(message, messageOf(error)),
    );
  }

  function draw(): void {
    const hasNoLesson = chosen() === "practice" && problem !== undefined && problem.shown.rules !== "classic";
    fill(holds, p(HOLDS[chosen()]), hasNoLesson && p(NO_LESSON));
    fill(shownLink, listing(link()));
    solutions.hidden = chosen() === "assessment" || hasNoLesson;
    saver.disabled = linking.hidden = !problem;
  }

  const saver = button(say("Save a copy to hand out", "나누어 줄 사본 저장"), saveCopy, { class: "primary" });
  const linking = html(
    "details",
    { open: true },
    html("summary", {}, say("Or share a link", "링크로 나누어 주기")),
    p(LINK_GIVES),
    location.protocol === "file:" && aside(ONLY_HERE),
    shownLink,
    row(copyButton(link)),
  );
  const lead = say(
    "The copy is one file that works offline. It does not contain your seed.",
    "인터넷 없이 열리는 파일 하나입니다. 시드는 들어가지 않습니다.",
  );
  return {
    element: card(p(lead), row(occasion.element), holds, solutions, row(saver), message, linking),
    show(sound: SoundProblem | undefined): void {
      problem = sound;
      draw();
    },
  };
}
