// A game against the solver: the board, the moves so far, and what the person can do.

import { aside, button, fill, form, holdHeight, html, messageOf, remark, status, submit } from "../dom";
import { engine, type Game, type Match } from "../engine";
import { say } from "../language";
import { board } from "./board";
import { numberField, tidy } from "./fields";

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
  const multiple = numberField(say("Type a multiple", "몇 배인지 입력"));

  const take = (text: string, source: "typed" | "clicked") => {
    const next = { ...game, multiples: [...game.multiples, tidy(text)] };
    try {
      engine.play(next);
    } catch (error) {
      return multiple.complain(messageOf(error));
    }
    if (source === "typed") multiple.value = "";
    onChange(next);
  };
  const undo = button(say("Undo", "무르기"), () =>
    onChange({ ...game, multiples: game.multiples.slice(0, -1) }),
  );
  const hint = button(say("Hint", "힌트"), () => fill(news, remark("plain", "", match.hint)));
  const taker = submit(say("Take", "빼기"));
  const controls = form(() => take(multiple.value, "typed"), multiple.element, taker, hint, undo);

  /** Throws, and changes nothing, if the game has a move that is not legal. */
  function show(next: Game): Match {
    match = engine.play(next);
    if (next.start.join() === game?.start.join()) holdHeight(element);
    else element.style.minHeight = "";
    game = next;
    const { position, moves, end } = match;
    const hadFocus = element.contains(document.activeElement);
    fill(place, board(position, end ? undefined : (move) => take(move.multiple, "clicked")));
    fill(goal, match.goal);
    fill(
      log,
      moves.map(({ player, text }) => html("li", { class: player }, text)),
    );
    fill(
      news,
      end ? remark(end.winner === game.person ? "good" : "bad", end.heading, end.note) : moves.at(-1)?.text,
    );
    multiple.complain();
    for (const control of [multiple.control, taker, hint]) control.disabled = end !== null;
    undo.disabled = game.multiples.length === 0;
    if (hadFocus && !controls.querySelector(":focus:enabled")) place.focus({ preventScroll: true });
    return match;
  }

  // The controls come first, so that nothing that changes can move them.
  const element = html("div", { class: "table" }, goal, controls, place, news, log);
  return { element, show };
}
