// The form of a program that the student runs: an input goes out for each subtask, and its output comes back.

import { aside, button, type Child, fill, html, listing, p, row } from "../dom";
import { engine, type PartShown, type ProblemKeys } from "../engine";
import { say } from "../language";
import { copyButton, save, saveButton } from "../parts/export";
import { TextBox } from "../parts/text-box";
import { occasion } from "../problem";
import { forgetOutputs, keep, recall } from "../saved";
import { textOf } from "./files";
import { report } from "./report";

const REDIRECTED = "< input.txt > output.txt";
const COMMANDS = [
  `java Main.java ${REDIRECTED}`,
  `python3 main.py ${REDIRECTED}`,
  "g++ -O2 main.cpp -o main",
  `./main ${REDIRECTED}`,
];
const LOOPS = [
  'for f in *.in; do ./main < "$f"; echo; done > output.txt',
  "(for %f in (*.in) do @(main < %f & echo.)) > output.txt",
];
const LIMITS = say(
  "A pasted output does not show time, memory, exit codes, compiler errors, or bugs on other games. The command euclid check tests all of these.",
  "붙여 넣은 출력으로는 시간, 메모리, 종료 코드, 채점 사이트의 컴파일 결과, 다른 게임에서 생기는 오류를 알 수 없습니다. euclid check 명령은 이 모두를 검사합니다.",
);

function oneInput(input: string): Child {
  return [
    p(
      html(
        "b",
        {},
        say(
          "1. Run your program on this input, wherever you like",
          "1. 어디서든 이 입력으로 코드를 실행하세요",
        ),
      ),
    ),
    html("div", { class: "short" }, listing(input)),
    row(
      copyButton(() => input),
      saveButton("input.txt", () => input),
    ),
  ];
}

function severalInputs(inputs: string[]): Child {
  const saveAll = () => save("inputs.zip", new Blob([engine.zipInputs(inputs) as Uint8Array<ArrayBuffer>]));
  const count = inputs.length;
  return [
    p(
      html(
        "b",
        {},
        say(
          `1. Run your program on each of ${count} inputs`,
          `1. 입력 ${count}개로 코드를 한 번씩 실행하세요`,
        ),
      ),
    ),
    p(
      say(
        "This judge allows too few games in one input to reveal a mistake. Unpack the inputs beside your program, and run the first line below, or the second line in Windows cmd.",
        "입력 하나에 든 게임이 너무 적어 실수가 드러나지 않습니다. 코드가 있는 폴더에 압축을 풀고 아래의 첫째 줄을 실행하세요. Windows의 cmd에서는 둘째 줄을 씁니다.",
      ),
    ),
    row(button(say("Save the inputs", "입력 파일 저장"), saveAll)),
    listing(LOOPS.join("\n")),
  ];
}

export function pastingForm(showResult: (result?: Child) => void) {
  let [keys, outputs]: [ProblemKeys, TextBox[]] = [[], []];
  const [parts, note] = [html("div"), aside()];

  function outputBox(index: number, count: number): TextBox {
    const label = say("2. Paste what it printed", "2. 출력을 붙여 넣으세요");
    const box: TextBox = new TextBox(
      count > 1 ? `${label} (${index + 1})` : label,
      index ? `output.${index}` : "output",
      () => showResult(),
      (file) =>
        textOf(file).then(
          (text) => box.write(text),
          (error: Error) => box.complain(error.message),
        ),
      count > 1 ? "one-of-several" : "takes-drops",
    );
    return box;
  }

  function part({ limits, inputs }: PartShown, index: number): Child {
    return [
      outputs.length > 1 && html("h3", {}, limits),
      inputs.length > 1 ? severalInputs(inputs) : oneInput(inputs[0] ?? ""),
      outputs[index]?.element,
      row(outputs[index]?.opener),
    ];
  }

  function compare(): void {
    const texts = outputs.map((box) => box.value);
    if (!texts.join("").trim())
      return outputs[0]?.complain(say("Paste the output first.", "먼저 출력을 붙여 넣으세요."));
    showResult(report(engine.checkPasted(texts, keys, occasion)));
  }

  const howTo = html(
    "details",
    {},
    html("summary", {}, say("How to run a program on a saved input", "저장한 입력으로 코드를 실행하는 방법")),
    p(
      say(
        "Save the input beside your program. Then, in a terminal there, run the command for your language:",
        "입력을 코드가 있는 폴더에 저장한 뒤, 그 폴더의 터미널에서 언어에 맞는 명령을 실행하세요.",
      ),
    ),
    listing(COMMANDS.join("\n")),
    aside(
      say(
        "On Windows, use cmd, and type main instead of ./main.",
        "Windows에서는 cmd를 쓰고 ./main 대신 main이라고 적으세요.",
      ),
    ),
  );
  const check = button(say("Check", "채점하기"), compare, { class: "primary" });
  return {
    element: html("div", {}, note, howTo, parts, row(check), aside(LIMITS)),
    tell: (text?: string) => void fill(note, text),
    show(given: ProblemKeys): void {
      const [shown, problem] = [engine.inputsToPaste(given), JSON.stringify(given)];
      // An output that was pasted for another problem answers another input.
      if ((recall("output.problem") || problem) !== problem) forgetOutputs();
      [keys, outputs] = [given, shown.map((_, index) => outputBox(index, shown.length))];
      keep("output.problem", problem);
      fill(parts, shown.map(part));
    },
  };
}
