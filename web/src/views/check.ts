// Check: a student's program, run here or by the student.

import { kindOf, textOf } from "../check/files";
import { pastingForm } from "../check/pasting";
import { RunningForm } from "../check/running";
import { statement } from "../check/statement";

import { aside, card, type Child, fill, html, messageOf, row, status } from "../dom";
import { engine, type ProblemKeys } from "../engine";
import { say } from "../language";
import { choiceField } from "../parts/fields";
import { problemField } from "../parts/problem-field";
import { handedOut, isTeachers, occasion, problemOf, withoutLanguage } from "../problem";
import type { Runtime } from "../runtimes/protocol";
import { address, go, type View } from "../route";

type Way = Runtime | "other";

/** A problem file may name a language by its extension. */
function wayNamed(text: string | null | undefined): Way {
  if (!text || /^py(thon)?$/i.test(text)) return "python";
  return /^([cm]?js|javascript)$/i.test(text) ? "javascript" : "other";
}

const languageIn = (keys: ProblemKeys | undefined) => keys?.find(([name]) => name === "language")?.[1];

export function checkView(): View {
  let [keys, setting]: [ProblemKeys, string] = [[], ""];
  const [form, state, problemText] = [html("div"), status(), html("div", { class: "problem" })];

  function open(problem: ProblemKeys, language: string): void {
    const named = handedOut ? [] : withoutLanguage(problem);
    go(address(["check"], [...named, ["language", language]]));
  }

  function showResult(result?: Child): void {
    fill(state, result);
    if (result) state.firstElementChild?.firstElementChild?.scrollIntoView({ block: "nearest" });
  }

  async function take(file: File): Promise<void> {
    const kind = kindOf(file.name);
    running.reset();
    if (kind === "problem" && !handedOut) {
      const text = await textOf(file);
      try {
        return go(address(["teach"], engine.readProblem(text)));
      } catch (cause) {
        throw new Error(`${file.name}: ${messageOf(cause)}`, { cause });
      }
    }
    if (kind === "other") {
      const note = say(
        `The page runs only Python and JavaScript, so run ${file.name} yourself:`,
        `여기서는 Python과 JavaScript만 실행합니다. ${file.name} 파일은 직접 실행하세요.`,
      );
      pasting.tell(note);
      return open(keys, "other");
    }
    if (kind === "unknown" || kind === "problem") {
      throw new Error(
        say(
          `The page cannot open ${file.name}. Paste the code, or open a .py, .js or .txt file.`,
          `${file.name}: 지원하지 않는 파일 형식입니다. 코드를 붙여 넣거나 .py, .js, .txt 파일을 여세요.`,
        ),
      );
    }
    const source = await textOf(file);
    running.editor.write(source);
    if (source.includes("\ufffd")) {
      running.editor.tell(
        say(
          `${file.name} was not saved as UTF-8, so some of its characters are shown as \ufffd. They are harmless in a comment.`,
          `${file.name} 파일은 UTF-8로 저장되지 않아(CP949 등) 일부 글자가 \ufffd로 보입니다. 주석에 있는 것은 채점에 영향이 없습니다.`,
        ),
      );
    }
    if (kind !== "text") return open(keys, kind);
    running.editor.tell(
      say(
        `${file.name} is plain text, so check that the correct language is selected.`,
        `${file.name}: 언어가 맞는지 확인하세요.`,
      ),
    );
  }

  const problem = problemField((chosen) => open(chosen, way.value));
  const ways: [Way, string][] = [
    ["python", "Python"],
    ["javascript", "JavaScript (Node.js)"],
    ["other", say("C++, Java or any other", "C++, Java 등 그 밖의 언어")],
  ];
  const way = choiceField(say("Language", "언어"), ways, () => open(keys, way.value));

  const pasting = pastingForm(showResult);
  const running: RunningForm = new RunningForm({
    showResult,
    markOld() {
      const old = state.querySelector<HTMLElement>("[data-verdict]");
      if (!old) return showResult();
      if (old.dataset.old === undefined)
        old.prepend(
          aside(
            say(
              "This report is from before your change. Check again.",
              "고치기 전의 코드에 대한 결과입니다. 다시 채점하세요.",
            ),
          ),
        );
      old.dataset.old = "";
    },
    showProgress(text) {
      fill(state, aside(text));
      state.scrollIntoView({ block: "nearest" });
    },
    toPasted: () => open(keys, "other"),
    toRuntime: (runtime) => open(keys, runtime),
    onFile: (file) => void take(file).catch((error: unknown) => running.editor.complain(messageOf(error))),
  });
  const heading =
    occasion === "assessment"
      ? say("Check your program", "내 코드 채점하기")
      : say("Find the smallest game that your program gets wrong", "내 코드가 틀리는 가장 작은 반례 찾기");
  return {
    element: html(
      "div",
      {},
      html("h2", {}, heading),
      html("div", { class: "checking" }, problemText, card(row(problem.element, way.element), form), state),
      !handedOut &&
        aside(
          html(
            "a",
            { href: "#teach" },
            say(
              "For teachers: set your own problem, and grade a class",
              "선생님용: 직접 문제를 내고 제출물 채점하기",
            ),
          ),
        ),
    ),
    show({ options }) {
      const given = problemOf(options);
      const chosen = wayNamed(options.get("language") ?? languageIn(handedOut));
      [keys, way.value] = [given.keys, chosen];
      problem.show(given);
      if (setting === (setting = JSON.stringify([keys, chosen]))) return;
      running.hide();
      fill(problemText, given.state === "sound" && isTeachers(given) && statement(given.shown));
      if (given.state === "faulty") return void fill(form);
      if (chosen === "other") {
        pasting.show(keys);
      } else {
        pasting.tell();
        running.show(chosen, given);
      }
      fill(form, chosen === "other" ? pasting.element : running.element);
    },
  };
}
