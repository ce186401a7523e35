// The lesson's first three steps: the rules, the two kinds of position, and forced moves.

import { button, type Child, fill, html, p, remark, status } from "../dom";
import { engine, type Game, type Numbers } from "../engine";
import { say } from "../language";
import { board } from "../parts/board";
import { gameTable } from "../parts/table";
import { keep, recall } from "../saved";
import { winOrLose } from "./question";

export function firstGame(): Child {
  const [table, after] = [gameTable(show), status()];
  const begin = (start: Numbers) => show({ start, rules: "classic", person: "first", multiples: [] });
  function show(game: Game): void {
    const { end } = table.show(game);
    keep("lesson.game", JSON.stringify(game));
    const again = say("Now try (25, 7), which you can win", "이번에는 이길 수 있는 (25, 7)로");
    fill(
      after,
      end && [
        p(
          say(
            "The two numbers decide who can win before anyone moves. This lesson shows how to tell.",
            "누가 이길 수 있는지는 게임을 시작하기 전에 이미 정해져 있습니다. 그것을 알아내는 방법을 배워 봅시다.",
          ),
        ),
        end.winner !== game.person && p(button(again, () => begin(["25", "7"]))),
      ],
    );
  }
  const kept = recall("lesson.game");
  if (kept) show(JSON.parse(kept) as Game);
  else begin(["24", "15"]);
  return [
    p(
      say(
        "Two players take turns. A move subtracts the smaller number from the larger, one or more times. Whoever makes a zero wins. On a rectangle, a move cuts off squares, and the last cut wins. You go first.",
        "두 사람이 번갈아 큰 수에서 작은 수를 원하는 횟수만큼 빼고, 0을 만드는 사람이 이깁니다. 직사각형으로 보면 정사각형을 잘라 내다가 마지막 조각을 가져가는 쪽이 이기는 것입니다. 먼저 시작해 보세요.",
      ),
    ),
    table.element,
    after,
  ];
}

export function winningAndLosing(): Child {
  const ask = (game: Numbers) => {
    const { text, moves, moverWins } = engine.positionInfo(game);
    const results = moves.flatMap((move) => {
      if (!move) return [];
      const { leaves } = move;
      if (move.numbers.includes("0"))
        return say(`Moving to ${leaves} wins at once. `, `${leaves}: 0을 만들어 바로 이깁니다. `);
      return move.wins
        ? say(`Moving to ${leaves} makes your opponent lose. `, `${leaves}: 상대가 지는 상태입니다. `)
        : say(`Moving to ${leaves} lets your opponent win. `, `${leaves}: 상대가 이기는 상태입니다. `);
    });
    return winOrLose(
      `positions${text}`,
      say(`It is your move at ${text}.`, `${text}에서 내 차례입니다.`),
      moverWins,
      results,
    );
  };
  const games: Numbers[] = [
    ["2", "1"],
    ["3", "2"],
    ["5", "3"],
    ["8", "5"],
  ];
  return [
    p(
      say(
        "A position is winning if the player to move can make a zero, or can leave a losing position. It is losing if every move leaves a winning one. Each answer below builds on the one before.",
        "차례인 사람이 0을 만들거나 지는 상태를 넘길 수 있으면 이기는 상태입니다. 어떻게 빼도 이기는 상태를 넘기게 되면 지는 상태입니다. 아래 문제는 앞의 답을 이용해서 풀 수 있습니다.",
      ),
    ),
    games.map(ask),
  ];
}

export function forcedMoves(): Child {
  const START: Numbers = ["27", "17"];
  const [place, said] = [html("div", { tabindex: -1 }), status()];
  function show(game: Numbers, played: string[]): void {
    keep("lesson.forced", JSON.stringify([game, played]));
    const position = engine.positionInfo(game);
    const path = [...played, position.text];
    const isForced = position.moves.length === 1;
    const mover = played.length % 2 ? say("B", "후공") : say("A", "선공");
    const step = (numbers: Numbers, before: string[]) => {
      show(numbers, before);
      place.focus({ preventScroll: true });
    };
    fill(place, board(position, isForced ? (move) => step(move.numbers, path) : undefined));
    const choice = say(
      `After ${played.length} forced moves, ${mover} is the first who can choose. The next step shows why that wins.`,
      `선택권 없는 차례가 ${played.length}번 지나고 ${mover}이 처음으로 고를 수 있게 되었습니다. 이것이 왜 승리인지 다음 단계에서 봅니다.`,
    );
    fill(
      said,
      p(path.join(" → ")),
      isForced
        ? p(
            say(
              `${mover} is to move, and only one square fits.`,
              `${mover}의 차례이고, 정사각형은 하나만 들어갑니다.`,
            ),
          )
        : [
            remark("good", say("Two squares fit.", "정사각형이 두 개 들어갑니다."), choice),
            button(say("Again", "다시"), () => step(START, [])),
          ],
    );
  }

  const kept = recall("lesson.forced");
  show(...(kept ? (JSON.parse(kept) as [Numbers, string[]]) : ([START, []] satisfies [Numbers, string[]])));
  return [
    p(
      say(
        "While the larger number is less than twice the smaller, there is only one move, so nobody has a choice. Play for both A and B until someone has a choice.",
        "큰 수가 작은 수의 두 배보다 작으면 빼는 방법이 하나뿐이라 고민할 것이 없습니다. 누군가 고를 수 있게 될 때까지 선공과 후공을 번갈아 맡아 보세요.",
      ),
    ),
    place,
    said,
  ];
}
