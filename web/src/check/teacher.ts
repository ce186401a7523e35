// For a teacher: her problem file in, and a link or a file for her class out.

import { aside, button, fill, html, listing, messageOf, p, row } from "../dom";
import { engine, type ProblemKeys } from "../engine";
import { say } from "../language";
import { copyButton, save } from "../parts/export";
import { opener } from "../parts/opener";
import { address } from "../route";
import { textOf } from "./files";
import { handout } from "./handout";

export function teacherPanel(onProblem: (keys: ProblemKeys) => void) {
  let keys: ProblemKeys | undefined;
  const link = () => location.href.replace(/#.*/s, "") + address(["check"], keys);
  const [shownLink, message] = [html("div"), html("div", { class: "message", role: "alert" })];
  const withSolutions = html("input", { type: "checkbox" });
  const complain = (lead: string) => (error: unknown) => void fill(message, lead + messageOf(error));

  function open(file: File): void {
    element.open = true;
    fill(message);
    textOf(file)
      .then((text) => onProblem(engine.readProblem(text)))
      .catch((error: unknown) => {
        // What would be handed out now is not the problem that she has just opened.
        sharing.hidden = true;
        complain(`${file.name}: `)(error);
        message.scrollIntoView({ block: "nearest" });
      });
  }

  function saveCopy(): void {
    fill(message);
    handout(keys ?? [], withSolutions.checked ? "kept" : "left-out").then(
      (page) => save("euclid.html", page),
      complain(""),
    );
  }

  const sharing = html(
    "div",
    {},
    p(say("A link to the problem that is shown:", "지금 보이는 문제의 링크:")),
    shownLink,
    location.protocol === "file:" &&
      aside(
        say(
          "This page is a file, so its link works only on this computer. Hand out the copy.",
          "이 페이지는 파일이라 링크가 이 컴퓨터에서만 열립니다. 사본을 나누어 주세요.",
        ),
      ),
    row(copyButton(link)),
    p(
      say(
        "Or hand out one file. It works with no network, shows your statement, and checks your words, limits and subtasks. Neither it nor the link holds your seed.",
        "파일 하나로 나누어 줄 수도 있습니다. 인터넷 없이 열리며, 문제를 보여 주고 정한 문구와 제한, 서브태스크대로 채점합니다. 시드는 파일에도 링크에도 들어가지 않습니다.",
      ),
    ),
    p(
      html(
        "label",
        {},
        withSolutions,
        say(" Keep the lesson's ready-made solutions", " 배우기의 정답 코드도 넣기"),
      ),
    ),
    row(button(say("Save a copy to hand out", "나누어 줄 사본 저장"), saveCopy)),
  );
  const element = html(
    "details",
    { class: "card" },
    html("summary", {}, say("For teachers: set your own problem", "선생님용: 직접 문제 내기")),
    p(say("The command euclid new writes a problem file.", "문제 파일은 euclid new 명령어로 만듭니다.")),
    row(opener(say("Open a problem.toml", "problem.toml 열기"), open)),
    message,
    sharing,
  );
  return {
    element,
    open,
    /** With no keys, there is no problem to share. */
    show(shown?: ProblemKeys): void {
      keys = shown;
      sharing.hidden = !keys;
      fill(message);
      fill(shownLink, listing(link()));
    },
  };
}
