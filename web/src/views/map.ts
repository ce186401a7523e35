// Map: every game at once, to pan and zoom.

import { aside, button, card, fill, form, html, row, status, submit } from "../dom";
import { values, winners } from "../engine";
import { say } from "../language";
import { MAX_CELLS, paint, shadeOf, type Window } from "../parts/chart";
import { choiceField, GameFields, rulesField, rulesNamed } from "../parts/fields";
import { listen, type Place } from "../parts/gestures";
import { address, currentRoute, go, note, oneOf, type View, within } from "../route";

const MAX_NUMBER = 1_000_000_000;
const [MIN_SPAN, USUAL_SPAN] = [4, 24];
const ARROWS: Record<string, Place> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowDown: [0, -1],
  ArrowUp: [0, 1],
};

const measureNamed = (text: string | null) => oneOf(text, ["winners", "values"]);

function bounded({ a, b, span }: Window): Window {
  const side = Math.min(MAX_NUMBER, Math.max(MIN_SPAN, span));
  const corner = (at: number) => Math.min(MAX_NUMBER + 1 - side, Math.max(1, at));
  return { a: corner(a), b: corner(b), span: side };
}

export function mapView(): View {
  // Kept in fractions, so that slow gestures add up.
  let exact: Window = { a: 1, b: 1, span: USUAL_SPAN };
  let cursor: Place = [0.5, 0.5];
  let [frame, pause] = [0, 0];
  const shown = () =>
    bounded({ a: Math.round(exact.a), b: Math.round(exact.b), span: Math.round(exact.span) });
  const cellAt = ([x, y]: Place): Place => {
    const { a, b, span } = shown();
    return [a + within(x * span - 0.5, 0, span - 1), b + within(y * span - 0.5, 0, span - 1)];
  };
  const options = () => ({
    rules: rules.value === "classic" ? "" : rules.value,
    show: measure.value === "winners" ? "" : measure.value,
  });
  const here = () => address(["map", shown().a, shown().b, shown().span], options());

  function point(at: Place): void {
    cursor = at;
    const [{ a, b, span }, [x, y]] = [shown(), cellAt(at)];
    const of = (ask: typeof values) => ask(rules.value, Uint32Array.of(x), Uint32Array.of(y))[0];
    const winner = of(winners) ? say("A wins", "선공(A) 승") : say("B wins", "후공(B) 승");
    fill(readout, `(${x}, ${y}) · ${winner} · ${say("Grundy value", "그런디 수")} ${of(values)}`);
    const share = (cells: number) => `${(100 * cells) / span}%`;
    Object.assign(marker.style, { left: share(x - a + 0.5), bottom: share(y - b + 0.5), width: share(1) });
  }

  function draw(): void {
    const [{ a, b, span }, what] = [shown(), measureNamed(measure.value)];
    paint(canvas, shown(), rulesNamed(rules.value), what);
    const ends = (name: string, start: number) =>
      [start.toLocaleString("en"), name, (start + span - 1).toLocaleString("en")].map((it) =>
        html("span", {}, it),
      );
    fill(across, ends("a", a));
    fill(up, ends("b", b));
    const names =
      what === "winners"
        ? [say("B wins", "후공(B) 승"), say("A wins", "선공(A) 승")]
        : ["0", "1", "2", "3", "4", "5", "6+"];
    const swatch = (value: number) => html("i", { style: `background: ${shadeOf(what, value)}` });
    fill(
      legend,
      names.map((name, value) => html("span", {}, swatch(value), name)),
      span > MAX_CELLS &&
        say("Sampled: zoom in for every game.", "일부만 뽑아 그렸습니다. 확대하면 모두 보입니다."),
    );
    point(cursor);
  }

  function move(from: Place, to: Place, factor: number): void {
    const span = bounded({ ...exact, span: exact.span * factor }).span;
    const shift = (axis: 0 | 1) => from[axis] * exact.span - to[axis] * span;
    exact = bounded({ a: exact.a + shift(0), b: exact.b + shift(1), span });
    cancelAnimationFrame(frame);
    frame = requestAnimationFrame(draw);
    // Browsers refuse a page that rewrites its address at every frame.
    clearTimeout(pause);
    pause = window.setTimeout(() => currentRoute().view === "map" && note(here()), 150);
  }

  function open(at: Place): void {
    note(here());
    go(address([rules.value === "classic" ? "explain" : "play", ...cellAt(at)], { rules: options().rules }));
  }

  function zoom(factor: number): void {
    // A window at the origin stays there, where the whole pattern shows.
    const fixed: Place = exact.a === 1 && exact.b === 1 && factor > 1 ? [0, 0] : cursor;
    move(fixed, fixed, factor);
  }

  function jump(): void {
    const game = numbers.read()?.map(Number);
    const tooLarge = say("The map ends at 1,000,000,000.", "지도는 1,000,000,000까지입니다.");
    game?.forEach((number, index) => number > MAX_NUMBER && numbers.fields[index]?.complain(tooLarge));
    const [a, b] = game ?? [];
    if (!a || !b || Math.max(a, b) > MAX_NUMBER) return;
    exact = bounded({ a: a - USUAL_SPAN / 2, b: b - USUAL_SPAN / 2, span: USUAL_SPAN });
    cursor = [(a - exact.a + 0.5) / USUAL_SPAN, (b - exact.b + 0.5) / USUAL_SPAN];
    go(here());
  }

  const help = say(
    "Drag to pan. Scroll or pinch to zoom. A cell opens its game. By keyboard: arrows, + and −, Enter.",
    "끌어서 옮기고, 휠이나 두 손가락으로 확대합니다. 칸을 누르면 그 게임이 열립니다. 키보드: 방향키, +, −, Enter.",
  );
  const [canvas, marker, readout] = [html("canvas"), html("div", { class: "marker" }), status()];
  const plot = html(
    "div",
    { class: "plot", tabindex: 0, role: "application", "aria-label": help },
    canvas,
    marker,
  );
  const [across, up] = [html("div", { class: "across" }), html("div", { class: "up" })];
  const [legend, numbers] = [html("p", { class: "legend" }), new GameFields()];
  const rules = rulesField(() => go(here()));
  const measures: [string, string][] = [
    ["winners", say("Winners", "승자")],
    ["values", say("Grundy values", "그런디 수")],
  ];
  const measure = choiceField(say("Show", "표시"), measures, () => go(here()));

  listen(plot, { move, point, tap: open });
  new ResizeObserver(() => plot.isConnected && draw()).observe(plot);
  plot.addEventListener("keydown", (event) => {
    const arrow = ARROWS[event.key];
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    if (arrow) {
      const stride = 1 / Math.min(shown().span, MAX_CELLS);
      const next: Place = [cursor[0] + arrow[0] * stride, cursor[1] + arrow[1] * stride];
      if (next.every((share) => share > 0 && share < 1)) point(next);
      else move(next, cursor, 1);
    } else if (event.key === "Enter") open(cursor);
    else if ("+=-".includes(event.key)) zoom(event.key === "-" ? 2 : 0.5);
    else return;
    event.preventDefault();
  });

  const zooms = row(
    button(say("Zoom in", "확대"), () => zoom(0.5)),
    button(say("Zoom out", "축소"), () => zoom(2)),
    button(say("To a million", "백만까지"), () => go(address(["map", 1, 1, 1_000_000], options()))),
    button(say("Reset", "처음으로"), () => go(address(["map"], options()))),
  );
  const grundy = say(
    "A is the player to move. A game's Grundy value is the least number that no move's result has: 0 means that the mover loses.",
    "A는 먼저 두는 쪽입니다. 그런디 수는 한 수 뒤의 상태들이 갖지 않은 가장 작은 수이며, 0이면 차례인 쪽이 집니다.",
  );
  return {
    element: html(
      "div",
      { class: "with-side" },
      html("h2", {}, say("Every game at once", "모든 게임을 한눈에")),
      card(html("div", { class: "chart" }, up, plot, across), readout, legend),
      card(
        zooms,
        row(measure.element, rules.element),
        form(jump, numbers.elements, submit(say("Go there", "이동"))),
        aside(help),
        aside(grundy),
      ),
    ),
    show({ parts: [a, b, span], options }) {
      const number = (text: string | number | undefined) => within(text, 1, MAX_NUMBER);
      exact = bounded({ a: number(a), b: number(b), span: number(span ?? USUAL_SPAN) });
      rules.value = rulesNamed(options.get("rules"));
      measure.value = measureNamed(options.get("show"));
      draw();
    },
  };
}
