// A game against the solver: the board, the moves so far, and what the person can do.

import { aside, button, fill, form, html, messageOf, remark, row, status, submit } from "../dom";
import { type Match, type Numbers, play, type Player, type Rules } from "../engine";
import { say } from "../language";
import { board } from "./board";
import { numberField } from "./fields";

export interface Game {
  start: Numbers;
  rules: Rules;
  person: Player;
  /** The person's moves. The solver's follow from them. */
  multiples: string[];
}

const replay = ({ start, rules, person, multiples }: Game) => play(start, rules, person, multiples);

/** `onChange` is asked to show the game after a move or an undo. */
export function gameTable(onChange: (game: Game) => void) {
  let game: Game;
  let match: Match;
  const [place, goal, news, log] = [
    html("div", { tabindex: -1 }),
    aside(),
    status(),
    html("ol", { class: "log" }),
  ];
  const multiple = numberField(say("Or type a multiple", "또는 몇 배인지 입력"));

  const take = (text: string) => {
    const next = { ...game, multiples: [...game.multiples, text.trim()] };
    try {
      replay(next);
    } catch (error) {
      return multiple.complain(messageOf(error));
    }
    multiple.value = "";
    onChange(next);
  };
  const undo = button(say("Undo", "무르기"), () =>
    onChange({ ...game, multiples: game.multiples.slice(0, -1) }),
  );
  const hint = button(say("Hint", "힌트"), () => fill(news, remark("plain", "", match.hint)));
  const taker = submit(say("Take", "빼기"));
  const controls = form(() => take(multiple.value), multiple.element, taker, row(hint, undo));

  /** Throws, and changes nothing, if the game has a move that is not legal. */
  function show(next: Game): Match {
    match = replay(next);
    game = next;
    const { position, moves, ending } = match;
    const hadFocus = element.contains(document.activeElement);
    fill(place, board(position, ending ? undefined : (move) => take(move.multiple)));
    fill(goal, match.goal);
    fill(
      log,
      moves.map(({ player, text }) => html("li", { class: player }, text)),
    );
    fill(
      news,
      ending ? remark(ending.won ? "good" : "bad", ending.heading, ending.note) : moves.at(-1)?.text,
    );
    multiple.complain();
    for (const control of [multiple.control, taker, hint]) control.disabled = ending !== null;
    undo.disabled = game.multiples.length === 0;
    if (hadFocus && !controls.querySelector(":focus:enabled")) place.focus({ preventScroll: true });
    return match;
  }

  const element = html("div", { class: "table" }, goal, place, news, controls, log);
  return { element, show };
}
