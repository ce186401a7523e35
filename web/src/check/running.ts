// The form of a program that the page runs itself.

import { proxy } from "comlink";
import wrongPython from "../../../examples/wrong/step_parity.py?raw";
import { aside, button, type Child, disable, fill, html, messageOf, p, remark, row } from "../dom";
import { say } from "../language";
import { opener, takeDrops } from "../parts/opener";
import { OPEN_A_FILE } from "../parts/text-box";
import { isTeachers, occasion, type Problem } from "../problem";
import type { Runtime } from "../runtimes/protocol";
import { SingleJob } from "../workers/single-job";
import { Editor } from "./editor";
import { report } from "./report";

/** What the form needs of the view around it. */
export interface Surroundings {
  showResult: (result?: Child) => void;
  /** Says that the result is of an earlier text. */
  markOld: () => void;
  showProgress: (text: string) => void;
  toPasted: () => void;
  toRuntime: (runtime: Runtime) => void;
  onFile: (file: File) => void;
}

const STARTING = say("Starting Python…", "Python을 준비하는 중…");

const BY_PASTING = say("Check by pasting the output", "출력을 붙여 넣어 채점하기");
const LINE_OF_ANOTHER_LANGUAGE =
  /#include\s*<[^>\n]+>|\b(static\s+void|int|fn|func|fun)\s+[mM]ain\b|\busing\s+(System|namespace)\b/;

/** For each language that the page runs, the other one, and a piece of code that only that has. */
const OTHER_RUNTIME = {
  python: {
    runtime: "javascript",
    name: "JavaScript",
    sign: /\bconsole\.log\b|\brequire\(|\bprocess\.std(in|out)\b/,
  },
  javascript: {
    runtime: "python",
    name: "Python",
    sign: /^\s*def \w+\(.*:$|^\s*import sys$|\bmap\(int,|^\s*while True:/m,
  },
} as const;

export class RunningForm {
  readonly element: HTMLElement;
  readonly editor = new Editor(() => this.onEdit());
  private readonly job = new SingleJob();
  private readonly start = button(say("Check", "채점하기"), () => this.check(), { class: "primary" });
  private readonly stop = button(say("Stop", "중단"), () => this.reset(), { disabled: true });
  private readonly example = button(say("Try a wrong program", "틀린 예시 넣기"), () =>
    this.editor.write(wrongPython),
  );
  private readonly readiness = html("div", { "aria-live": "polite" });
  private readonly terms = aside();
  private setting: { runtime: Runtime; problem: Problem & { state: "sound" } } | undefined;

  constructor(private readonly around: Surroundings) {
    const actions = row(this.start, this.stop, opener(OPEN_A_FILE, around.onFile), this.example);
    this.element = html("div", {}, this.editor.element, actions, this.readiness, this.terms);
    takeDrops(this.element, ([given]) => given && around.onFile(given.file));
  }

  show(runtime: Runtime, problem: Problem & { state: "sound" }): void {
    this.setting = { runtime, problem };
    const { seconds } = problem.shown;
    fill(
      this.terms,
      say(`Each run may take ${seconds} s. `, `한 번 실행할 때 ${seconds}초까지 기다립니다. `),
      runtime === "python" &&
        say(
          "Python is slower in a browser, so it gets twice as long. ",
          "Python은 여기서 더 느리므로 그 두 배를 줍니다. ",
        ),
      say(
        "To leave the editor, press Esc and then Tab.",
        "편집기에서 나오려면 Esc를 누른 뒤 Tab을 누르세요.",
      ),
    );
    this.reset();
    // The tests are made while the student writes. If that fails, the check meets the fault and tells of it.
    this.job.worker.jobs.makeTests(problem.keys).catch(() => {});
  }

  hide(): void {
    this.setting = undefined;
    this.reset();
  }

  /** Drops the check in hand and the last result, which belong to another program or problem. */
  reset(): void {
    this.around.showResult();
    this.dropCheck();
  }

  /** The last report stays, since the student is fixing what it shows. */
  private onEdit(): void {
    this.around.markOld();
    this.dropCheck();
  }

  private dropCheck(): void {
    this.job.drop();
    disable(this.stop, this.start);
    // The editor may be in the middle of a change.
    queueMicrotask(() => this.editor.markLine(null));
    if (!this.setting) return;
    const { runtime, problem } = this.setting;
    const isUsual = !isTeachers(problem) && problem.shown.judge === "baekjoon-4342";
    this.example.hidden = !isUsual || runtime !== "python" || this.editor.value !== "";
    this.prepare(runtime);
  }

  private awaited: { worker: object; runtime: Runtime } | undefined;

  /** Starts the language, so that it is ready by the click. */
  private prepare(runtime: Runtime): void {
    const { worker } = this.job;
    if (this.awaited?.worker === worker && this.awaited.runtime === runtime) return;
    const awaited = (this.awaited = { worker, runtime });
    const tell = (news: Child) =>
      this.awaited === awaited && fill(this.readiness, runtime === "python" && news);
    tell(aside(STARTING));
    worker.prepare(runtime).then(
      (version) => tell(aside(say(`${version} is ready.`, `${version} 준비 완료.`))),
      (error: unknown) =>
        tell(this.noVerdict(say("Python cannot start.", "Python을 시작할 수 없습니다."), error)),
    );
  }

  /** Names the other language, if the source does not build and has a line that only that language has. */
  private otherLanguage(source: string, chosen: Runtime): HTMLElement[] {
    const other = OTHER_RUNTIME[chosen];
    const sign = other.sign.exec(source)?.[0].trim();
    if (sign) {
      const hint = say(
        `“${sign}” looks like ${other.name}, but another language is selected.`,
        `“${sign}” 부분은 지금 고른 언어가 아니라 ${other.name} 코드로 보입니다.`,
      );
      const label = say(`Choose ${other.name}`, `${other.name} 선택`);
      return [p(hint), p(button(label, () => this.around.toRuntime(other.runtime)))];
    }
    const line = LINE_OF_ANOTHER_LANGUAGE.exec(source)?.[0].trim();
    if (!line) return [];
    const hint = say(
      `“${line}” is not in the selected language. The page runs only Python and JavaScript.`,
      `“${line}” 부분은 지금 고른 언어의 코드가 아닙니다. 여기서는 Python과 JavaScript만 실행합니다.`,
    );
    return [p(hint), p(button(BY_PASTING, this.around.toPasted))];
  }

  private noVerdict(heading: string, error: unknown): Child {
    return [remark("plain", heading, messageOf(error)), button(BY_PASTING, this.around.toPasted)];
  }

  private check(): void {
    const source = this.editor.value;
    if (!source.trim())
      return this.editor.complain(say("Paste a program first.", "먼저 코드를 붙여 넣으세요."));
    if (!this.setting) return;
    // A start that failed is tried again.
    this.awaited = undefined;
    this.reset();
    const [{ runtime, problem }, { worker }] = [this.setting, this.job];
    const finish = (result: Child) => {
      disable(this.stop, this.start);
      this.around.showResult(result);
    };
    this.stop.disabled = false;
    this.around.showProgress(runtime === "python" ? STARTING : "…");
    this.job.start(
      async (isWanted) => {
        const version = await worker.prepare(runtime);
        const hear = proxy((progress: string) => {
          if (isWanted()) this.around.showProgress(progress);
        });
        return {
          version,
          found: await worker.jobs.check({ runtime, source, keys: problem.keys, occasion }, hear),
        };
      },
      ({ version, found }) => {
        const element = report(found, (line) => {
          // After an edit, the lines of the old trace are no longer those of the editor.
          if (this.editor.value === source) this.editor.markLine(line);
        });
        element.append(aside(say(`This browser runs ${version}.`, `이 브라우저에서 실행: ${version}.`)));
        if (found.verdict === "compile-error")
          element.firstElementChild?.after(...this.otherLanguage(source, runtime));
        this.editor.markLine(found.line);
        finish(element);
      },
      (error) => {
        fill(this.readiness);
        const heading = say(
          "No verdict: the page cannot run this.",
          "채점하지 못했습니다. 여기서는 실행할 수 없습니다.",
        );
        finish(this.noVerdict(heading, error));
      },
    );
  }
}
