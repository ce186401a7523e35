// Play: a game against the solver. The address holds every move.

import { button, card, fill, form, html, messageOf, p, remark, submit } from "../dom";
import { newGame, type Numbers } from "../engine";
import { say } from "../language";
import { choiceField, GameFields, rulesField, rulesNamed } from "../parts/fields";
import { type Game, gameTable } from "../parts/table";
import { address, go, oneOf, type View } from "../route";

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
  const numbers = new GameFields();
  const chosen = () => ({ rules: rulesNamed(rules.value), person: sideNamed(side.value) });
  const begin = (start: Numbers | undefined) => start && open({ start, ...chosen(), multiples: [] });
  const restart = () => begin(numbers.read());
  const rules = rulesField(restart);
  const sides: [string, string][] = [
    ["first", say("First", "선공")],
    ["second", say("Second", "후공")],
  ];
  const side = choiceField(say("You move", "내 차례"), sides, restart);
  const another = button(say("New game", "새 게임"), () => begin(newGame(chosen().rules, chosen().person)));
  const [table, trouble, why] = [gameTable(open), html("div", { role: "alert" }), p()];
  const place = card(trouble, table.element, why);
  const settings = form(restart, numbers.elements, side.element, rules.element, [
    submit(say("Start", "시작")),
    another,
  ]);
  return {
    element: html(
      "div",
      { class: "with-side" },
      html("h2", {}, say("Play against the solver", "컴퓨터와 두기")),
      place,
      card(settings),
    ),
    show({ parts, options }) {
      rules.value = rulesNamed(options.get("rules"));
      side.value = sideNamed(options.get("side"));
      const start = numbers.take(parts, ["25", "7"]);
      place.hidden = !start;
      if (!start) return;
      const game = { start, ...chosen(), multiples: options.get("moves")?.split(".").filter(Boolean) ?? [] };
      const link = html(
        "a",
        { href: address(["explain", ...start]) },
        say("Explain this game", "이 게임의 해설"),
      );
      fill(why, game.rules === "classic" && link);
      fill(trouble);
      try {
        table.show(game);
      } catch (error) {
        table.show({ ...game, multiples: [] });
        const heading = say("This address has a move that is not legal.", "주소에 둘 수 없는 수가 있습니다.");
        fill(trouble, remark("bad", heading, messageOf(error)));
      }
    },
  };
}
