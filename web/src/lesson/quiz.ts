// A quiz aimed at the mistakes that programs really make.

import { type Child, html } from "../dom";
import { engine, type Numbers } from "../engine";
import { say } from "../language";
import { address } from "../route";
import { question, winOrLose } from "./question";

const why = (game: Numbers) => [
  " ",
  html("a", { href: address(["explain", ...game]) }, say("See why", "해설 보기")),
];

function position(game: Numbers, reason: string): HTMLElement {
  const { text, moverWins } = engine.positionInfo(game);
  return winOrLose(
    `quiz${text}`,
    say(`It is your move at ${text}.`, `${text}에서 내 차례입니다.`),
    moverWins,
    [reason, why(game)],
  );
}

function bestMove(game: Numbers): HTMLElement {
  const { text, moves } = engine.positionInfo(game);
  const answers = moves.flatMap((move) => {
    if (!move) return [];
    const lead = say(
      `You leave ${move.leaves}, and your opponent moves next. `,
      `남는 것은 ${move.leaves}이고, 이제 차례인 사람은 상대입니다. `,
    );
    return [
      {
        label: `×${move.label}`,
        isRight: move.wins,
        reason: [lead, engine.positionInfo(move.numbers).reason],
      },
    ];
  });
  return question(
    "multiple",
    say(`Which multiple wins at ${text}?`, `${text}에서는 몇 배를 빼야 이길까요?`),
    answers,
  );
}

export function quiz(): Child {
  const close: Numbers = ["165580141", "102334155"];
  return [
    position(
      ["7", "7"],
      say(
        "Subtract 7 to make a zero. Equal numbers are easy to forget.",
        "7을 빼면 바로 0입니다. 두 수가 같은 경우는 빠뜨리기 쉽습니다.",
      ),
    ),
    position(
      ["5", "2"],
      say(
        "Two squares fit, so you have a choice. Counting divisions gives the wrong answer here, because a player does not have to subtract as much as possible.",
        "정사각형이 두 개 들어가므로 고를 수 있습니다. 나눗셈 횟수만 세면 여기서 틀립니다. 꼭 끝까지 뺄 필요는 없기 때문입니다.",
      ),
    ),
    position(
      ["13", "10"],
      say(
        "Your only move leaves (3, 10), where your opponent has a choice.",
        "한 번 뺄 수밖에 없고, 그러면 (3, 10)이 되어 상대가 선택권을 얻습니다.",
      ),
    ),
    bestMove(["25", "7"]),
    question(
      "compare",
      say(
        "Call the smaller number a and the larger b. How should a program compare b / a with φ?",
        "작은 수를 a, 큰 수를 b라 합시다. 프로그램에서 b / a와 φ는 어떻게 비교해야 할까요?",
      ),
      [
        {
          label: "b / a > 1.618",
          isRight: false,
          reason: [
            say("377 / 233 lies between 1.618 and φ.", "377 / 233은 1.618과 φ 사이에 있습니다."),
            why(["377", "233"]),
          ],
        },
        {
          label: "b / a > (1 + sqrt(5)) / 2",
          isRight: false,
          reason: [
            say(
              `In double precision, ${close.join(" / ")} and φ are the same number.`,
              `double로는 φ와 ${close.join(" / ")}의 차이를 구별하지 못합니다.`,
            ),
            why(close),
          ],
        },
        {
          label: "b * (b - a) > a * a",
          isRight: true,
          reason: say(
            "For r = b / a, this is r (r − 1) > 1 written in integers. Use an integer type that is wide enough for the products. Equal numbers also win, although they fail this test.",
            "r = b / a일 때 r (r − 1) > 1을 정수로 쓴 것입니다. 곱이 넘치지 않는 자료형을 쓰세요. 두 수가 같으면 이 식은 거짓이지만 이긴다는 것도 잊지 마세요.",
          ),
        },
      ],
    ),
  ];
}
