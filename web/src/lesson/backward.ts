// The backward pass through the quotients, one division at a time.

import { type Child, fill, html, p, remark } from "../dom";
import { engine } from "../engine";
import { say } from "../language";
import { outcome, winOrLose } from "./question";

const divisionName = (number: number) => say(`Division ${number}`, `${number}번 나눗셈`);

export function backwardPass(): Child {
  const { divisions, backward, verdict } = engine.explain(["25", "16"]);
  const { rows } = divisions;
  const [strip, questions] = [html("ol", { class: "strip" }), html("div")];
  let known = rows.length + 1;

  /** The divisions from `first` on are settled. */
  function reach(first: number): void {
    if (first >= known) return;
    known = first;
    const items = rows.map(({ cells, quotient, moverWins }, index) => {
      const state = index < first ? "" : moverWins ? "wins" : "loses";
      const word = index < first ? "?" : moverWins ? say("wins", "승") : say("loses", "패");
      return html(
        "li",
        { class: state },
        html("small", {}, divisionName(index + 1)),
        `(${cells[1]}, ${cells[2]})`,
        html("b", {}, quotient),
        word,
      );
    });
    fill(strip, items);
    const [division, later] = [rows[first - 1], rows[first]];
    if (!division) return questions.append(remark("plain", verdict, backward.result));
    const { cells, quotient, moverWins } = division;
    const reason = !later
      ? say(
          "There is no remainder, so the player to move makes a zero.",
          "나머지가 없으므로 차례인 사람이 0을 만듭니다.",
        )
      : quotient === "1"
        ? say(
            `The move is forced, and leaves a ${outcome(later.moverWins)} position.`,
            `선택권 없이 한 번 빼면 상대에게 ${outcome(later.moverWins)}를 넘깁니다.`,
          )
        : say("The player to move has a choice, and so wins.", "고를 수 있으므로 이깁니다.");
    const prompt = `${divisionName(first)}: ${cells[1]} = ${quotient} × ${cells[2]} + ${cells[4]}`;
    questions.append(winOrLose(`backward${first}`, prompt, moverWins, reason, () => reach(first - 1)));
  }

  reach(rows.length);
  return [
    p(
      say(
        "Every game passes through the divisions of Euclid's algorithm. Here are the divisions of (25, 16). Each quotient is the number of squares that fit. Start at the end, and decide whether the player to move wins or loses.",
        "게임은 언제나 유클리드 호제법의 나눗셈을 차례로 거칩니다. 아래는 (25, 16)의 나눗셈과 그 몫, 즉 들어가는 정사각형의 개수입니다. 맨 뒤부터 차례인 사람의 승패를 맞혀 보세요.",
      ),
    ),
    strip,
    questions,
  ];
}
