// Check: a student's program, run here or by the student.

import wrongPython from "../../../examples/step_parity.py?raw";
import { decode } from "../decode";
import {
  aside,
  button,
  card,
  type Child,
  fill,
  html,
  listing,
  messageOf,
  p,
  remark,
  row,
  status,
} from "../dom";
import { checkPasted, inputToPaste } from "../engine";
import { say } from "../language";
import { copyButton, saveButton } from "../parts/export";
import { choiceField, judgeField, judgeNamed } from "../parts/fields";
import { report } from "../parts/report";
import { TextBox } from "../parts/text-box";
import { address, go, oneOf, type View } from "../route";
import { Assistant } from "../workers/assistant";

const MAX_BYTES = 1 << 20;
const WAYS = ["python", "javascript", "other"] as const;
type Way = (typeof WAYS)[number];

function wayFor(name: string): Way {
  return /\.py$/i.test(name) ? "python" : /\.[cm]?js$/i.test(name) ? "javascript" : "other";
}

async function load(box: TextBox, file: File): Promise<void> {
  if (file.size > MAX_BYTES)
    box.complain(say("The page takes files up to 1 MiB.", "1 MiB 이하의 파일만 받습니다."));
  else box.write(await decode(file));
}

export function checkView(): View {
  const [assistant, form, state] = [new Assistant(), html("div"), status()];
  const open = (language: string) => go(address(["check"], { judge: judge.value, language }));
  const judge = judgeField(() => open(way.value));
  const ways: [Way, string][] = [
    ["python", "Python"],
    ["javascript", "JavaScript (Node.js)"],
    ["other", say("C++, Java or any other", "C++, Java 등 그 밖의 언어")],
  ];
  const way = choiceField(say("Language", "언어"), ways, () => open(way.value));
  const toPasted = () =>
    button(say("Check by pasting the output", "출력을 붙여 넣어 채점하기"), () => open("other"));
  const source = new TextBox(
    say("Program: paste it, or drop a file", "코드: 붙여 넣거나 파일을 끌어다 놓으세요"),
    "source",
    async (file) => {
      if (wayFor(file.name) !== "other") await load(source, file);
      open(wayFor(file.name));
    },
  );
  const output: TextBox = new TextBox(
    say("2. Paste what it printed", "2. 출력을 붙여 넣으세요"),
    "output",
    (file) => load(output, file),
  );
  let settings = "";

  function finish(outcome?: Child): void {
    stop.disabled = true;
    fill(state, outcome);
    if (outcome) state.scrollIntoView({ block: "nearest" });
  }

  function run(): void {
    if (!source.value.trim())
      return source.complain(say("Paste a program first.", "먼저 코드를 붙여 넣으세요."));
    source.write(source.value);
    stop.disabled = false;
    const runtime = way.value === "python" ? "python" : "javascript";
    const tell = (stage: string) => fill(state, aside(stage));
    tell(runtime === "python" ? say("Starting Python…", "파이썬을 준비하는 중…") : "…");
    assistant.check({ runtime, source: source.value, judge: judge.value }, tell).then(
      (found) => finish(report(found)),
      (error: unknown) => {
        const heading = say(
          "No verdict: the page cannot run this.",
          "채점하지 못했습니다. 여기서는 실행할 수 없습니다.",
        );
        finish([remark("plain", heading, messageOf(error)), toPasted()]);
      },
    );
  }

  function cancel(): void {
    assistant.cancel();
    finish();
  }

  function compare(): void {
    if (!output.value.trim())
      return output.complain(say("Paste the output first.", "먼저 출력을 붙여 넣으세요."));
    output.write(output.value);
    finish(report(checkPasted(output.value, judge.value)));
  }

  const stop = button(say("Stop", "중단"), cancel, { disabled: true });

  function runForm(): Child {
    const needsHost = way.value === "python" && location.protocol === "file:";
    const noHost = say(
      "Browsers load Python only from a web host, and this page was opened as a file.",
      "파일로 연 페이지에서는 브라우저가 파이썬을 불러오지 못합니다. 웹 서버에 올려야 합니다.",
    );
    const example = button(say("Try a wrong one", "틀린 예시 넣기"), () => {
      source.write(wrongPython);
      example.remove();
    });
    source.control.addEventListener("input", () => example.remove(), { once: true });
    const hasExample = way.value === "python" && judge.value === judgeNamed(null).name && !source.value;
    return [
      needsHost && [remark("plain", "", noHost), p(toPasted())],
      source.element,
      row(
        button(say("Check", "채점하기"), run, { class: "primary", disabled: needsHost }),
        stop,
        source.opener,
        hasExample && example,
      ),
      aside(
        say(
          "Each run may take 2 seconds by the clock. Memory is not measured, and the stack is smaller than a judge's.",
          "한 번 실행할 때 2초까지 기다립니다. 메모리는 재지 않으며, 스택은 채점 서버보다 작습니다.",
        ),
      ),
    ];
  }

  function pasteForm(): Child {
    const input = inputToPaste(judge.value);
    return [
      p(
        html(
          "b",
          {},
          say("1. Run your program, anywhere, on this input", "1. 어디서든 이 입력으로 코드를 실행하세요"),
        ),
      ),
      html("div", { class: "short" }, listing(input)),
      row(
        copyButton(() => input),
        saveButton("input.txt", () => input),
      ),
      output.element,
      row(button(say("Check", "채점하기"), compare, { class: "primary" }), output.opener),
      aside(
        say(
          "One input cannot show time, memory, exit codes, what a judge's compiler would say, or a fault on other games. Where a problem takes few games in a file, it shows very little. The command euclid check sees all these.",
          "입력 하나로는 시간, 메모리, 종료 코드, 채점 서버의 컴파일 결과, 다른 게임에서 생기는 오류를 알 수 없습니다. 파일 하나에 게임이 몇 개뿐인 문제라면 더욱 그렇습니다. euclid check 명령어는 이 모두를 검사합니다.",
        ),
      ),
    ];
  }

  return {
    element: html(
      "div",
      {},
      html(
        "h2",
        {},
        say("Find the smallest game that your program gets wrong", "내 코드가 틀리는 가장 작은 반례 찾기"),
      ),
      html("div", { class: "pair" }, card(row(judge.element, way.element), form), state),
    ),
    show({ options }) {
      judge.value = judgeNamed(options.get("judge")).name;
      way.value = oneOf(options.get("language"), WAYS);
      if (settings === `${judge.value} ${way.value}`) return;
      settings = `${judge.value} ${way.value}`;
      cancel();
      fill(form, way.value === "other" ? pasteForm() : runForm());
    },
  };
}
