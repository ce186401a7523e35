// Solve: a judge's input to its answers.

import { transfer } from "comlink";
import { aside, button, card, fill, html, listing, messageOf, remark, row, status } from "../dom";
import { bytesIn, decode } from "../decode";
import { engine, type Solved } from "../engine";
import { say } from "../language";
import { copyButton, saveButton } from "../parts/export";
import { problemField } from "../parts/problem-field";
import { TextBox } from "../parts/text-box";
import { type Problem, problemOf } from "../problem";
import { address, go, type View } from "../route";
import { SingleJob } from "../workers/single-job";

const MAX_MIB = 256;
/** A longer text would freeze the box, so it is held as a file. */
const MAX_IN_BOX = 200_000;
const MAX_SHOWN = 20_000;

export function solveView(): View {
  const [solving, result, state] = [new SingleJob(), html("div"), status()];
  let held: Blob | undefined;
  let problem: Problem | undefined;

  /** Answers belong to one input and one problem, and go when either does. */
  function forget(): void {
    solving.drop();
    fill(result);
    fill(state);
  }

  function showAnswers({ answers, lines, notes, error }: Solved): void {
    const count = lines.toLocaleString("en");
    const isCut = answers.length > MAX_SHOWN;
    if (error) box.complain(error);
    fill(
      state,
      say(`Answers: ${count}`, `답 ${count}개`),
      error && say(", up to the error.", " (오류 앞까지)"),
    );
    fill(
      result,
      notes.map((note) => remark("plain", say("Note:", "참고:"), note)),
      answers &&
        card(
          row(
            copyButton(() => answers),
            saveButton("answers.txt", () => answers),
          ),
          listing(isCut ? answers.slice(0, answers.lastIndexOf("\n", MAX_SHOWN)) : answers),
          isCut &&
            aside(
              say(
                "Only the first answers are shown. Copy or save to get them all.",
                "앞부분만 보입니다. 전체는 복사하거나 저장하세요.",
              ),
            ),
        ),
    );
  }

  function start(): void {
    if (problem?.state !== "sound") return;
    const job = { input: held ?? new Blob([box.value]), keys: problem.keys };
    if (box.control.getAttribute("aria-invalid") === "true") box.write(box.value);
    forget();
    fill(state, say("Solving…", "푸는 중…"));
    const fail = (error: unknown) => fill(state, remark("bad", "", messageOf(error)));
    // Starting a job ends the worker of any earlier one, so the worker is looked up afterwards.
    const solve = (bytes: Uint8Array<ArrayBuffer>) =>
      solving.worker.jobs.solve(transfer(bytes, [bytes.buffer]), job.keys);
    solving.start(() => bytesIn(job.input).then(solve), showAnswers, fail);
  }

  function hold(input?: Blob, name = ""): void {
    held = input;
    const size = `${((input?.size ?? 0) / 2 ** 20).toFixed(1)} MiB`;
    const notice = say(
      `Solving ${name} (${size}). It is too long to show here, and is not kept after a reload. Type here to discard it.`,
      `${name}(${size}): 너무 길어 상자에 넣지 않고 풉니다. 새로 고치면 사라지며, 상자에 입력하면 취소됩니다.`,
    );
    fill(holding, input && notice);
  }

  async function take(input: Blob, name: string): Promise<void> {
    if (input.size > MAX_MIB * 2 ** 20) {
      return box.complain(
        say(
          `The page accepts up to ${MAX_MIB} MiB. The command has no limit.`,
          `여기서는 ${MAX_MIB} MiB까지 받습니다. 명령에는 제한이 없습니다.`,
        ),
      );
    }
    box.write(input.size <= MAX_IN_BOX ? decode(await bytesIn(input), engine) : "");
    hold(input.size > MAX_IN_BOX ? input : undefined, name);
    start();
  }

  const holding = aside();
  const box = new TextBox(
    say("Input: paste it, or drop a file", "입력: 붙여 넣거나 파일을 끌어다 놓으세요"),
    "input",
    forget,
    (file) => take(file, file.name),
  );
  box.control.addEventListener("input", () => hold());
  box.control.addEventListener("paste", (event) => {
    const text = event.clipboardData?.getData("text") ?? "";
    if (text.length <= MAX_IN_BOX) return;
    event.preventDefault();
    forget();
    void take(new Blob([text]), say("the pasted text", "붙여 넣은 내용"));
  });
  const chooser = problemField((keys) => go(address(["solve"], keys)));
  const actions = row(
    button(say("Solve", "풀기"), start, { class: "primary" }),
    box.opener,
    button(say("Use the sample", "예제 넣기"), () => void take(new Blob([box.control.placeholder]), "")),
  );
  return {
    element: html(
      "div",
      {},
      html("h2", {}, say("Answers to a judge's input", "입력 파일의 정답")),
      html(
        "div",
        { class: "pair" },
        card(chooser.element, box.element, holding, actions),
        html("div", {}, state, result),
      ),
    ),
    show({ options }) {
      const given = problemOf(options);
      if (JSON.stringify(given.keys) !== JSON.stringify(problem?.keys)) {
        forget();
        box.complain();
      }
      problem = given;
      chooser.show(given);
      box.control.placeholder = given.state === "sound" ? given.shown.sample : "";
    },
  };
}
