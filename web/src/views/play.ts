// Play: a game against the solver. The address holds every move.

import { button, card, fill, form, html, messageOf, p, remark, submit } from "../dom";
import { engine, type Game, type Numbers } from "../engine";
import { say } from "../language";
import { choiceField, GameFields, rulesField, rulesNamed } from "../parts/fields";
import { gameTable } from "../parts/table";
import { address, go, oneOf, type View } from "../route";

const USUAL_GAME: Numbers = ["25", "7"];
const sideNamed = (text: string | null) => oneOf(text, ["first", "second"]);

function open({ start, rules, person, multiples }: Game): void {
  const options = {
    rules: rules === "classic" ? "" : rules,
    side: person === "first" ? "" : person,
    moves: multiples.join("."),
  };
  go(address(["play", ...start], options));
}

export function playView(): View {
  const numbers = new GameFields("play");
  const chosen = () => ({ rules: rulesNamed(rules.value), person: sideNamed(side.value) });
  let current: Numbers = USUAL_GAME;
  let played: string[] = [];
  const begin = (start: Numbers) => open({ start, ...chosen(), multiples: [] });
  /** On a phone the settings lie below the board. */
  const beginInSight = (start: Numbers | undefined) => {
    if (!start) return;
    begin(start);
    if (place.getBoundingClientRect().top < 0) place.scrollIntoView();
  };
  // A setting takes force at once, even while the numbers are being typed.
  const onSetting = () => {
    const hadMoves = played.length > 0;
    begin(numbers.read() ?? current);
    const again = say("The game has restarted.", "게임을 처음부터 다시 시작했습니다.");
    if (hadMoves)
      fill(
        failure,
        remark(
          "plain",
          again,
          say("Use Back to return to the previous game.", "뒤로 가기를 누르면 이전 게임으로 돌아갑니다."),
        ),
      );
  };
  const rules = rulesField(onSetting);
  const sides: [string, string][] = [
    ["first", say("First", "선공")],
    ["second", say("Second", "후공")],
  ];
  const side = choiceField(say("You move", "내 차례"), sides, onSetting);
  const another = button(say("New game", "새 게임"), () =>
    beginInSight(engine.newGame(chosen().rules, chosen().person, Math.floor(Math.random() * 2 ** 31))),
  );
  /** Numbers that were typed and never started would seem to be those of the game. */
  const onMove = (game: Game) => {
    numbers.forget();
    open(game);
  };
  const [table, failure, why] = [gameTable(onMove), html("div", { role: "alert" }), p()];
  const place = card(failure, table.element, why);
  const settings = form(() => beginInSight(numbers.read()), numbers.elements, side.element, rules.element, [
    submit(say("Start", "시작")),
    another,
  ]);
  return {
    element: html(
      "div",
      { class: "with-side" },
      html("h2", {}, say("Play against the solver", "컴퓨터와 대결")),
      place,
      card(html("h3", {}, say("The start of a game", "게임의 시작 상태")), settings),
    ),
    show({ parts, options }) {
      rules.value = rulesNamed(options.get("rules"));
      side.value = sideNamed(options.get("side"));
      const start = numbers.take(parts, USUAL_GAME);
      place.hidden = !start;
      if (!start) return;
      current = start;
      const game = { start, ...chosen(), multiples: options.get("moves")?.split(".").filter(Boolean) ?? [] };
      played = game.multiples;
      const link = html(
        "a",
        { href: address(["explain", ...start]) },
        say("Explain this game", "이 게임의 해설"),
      );
      fill(why, game.rules === "classic" && link);
      fill(failure);
      try {
        table.show(game);
      } catch (error) {
        table.show({ ...game, multiples: [] });
        const heading = say(
          "This address contains an illegal move.",
          "주소에 규칙에 맞지 않는 차례가 있습니다.",
        );
        fill(failure, remark("bad", heading, messageOf(error)));
      }
    },
  };
}
