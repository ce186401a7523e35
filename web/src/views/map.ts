// Map: every game at once, to pan and zoom.

import { aside, button, card, form, html, row, submit } from "../dom";
import { say } from "../language";
import { mapDrawing } from "../map/drawing";
import { bindEvents, ZOOM } from "../map/events";
import { type Cell, MapState, MAX_NUMBER, type Measure, USUAL_SPAN } from "../map/state";
import { choiceField, GameFields, rulesField, rulesNamed } from "../parts/fields";
import { address, go, note, oneOf, type View, within } from "../route";

const HELP = say(
  "Drag to pan, and scroll or pinch to zoom. Click a cell to open its game. On a keyboard, use the arrows, +, − and Enter.",
  "끌어서 옮기고, 휠이나 두 손가락으로 확대합니다. 칸을 누르면 그 게임이 열립니다. 키보드: 방향키, +, −, Enter.",
);
const GRUNDY = say(
  "A is the player to move. A game's Grundy value is the smallest number that is not the value of any position after one move. A value of 0 means that the player to move loses.",
  "A는 먼저 시작하는 쪽입니다. 그런디 수는 한 차례 뒤의 상태들이 갖지 않은 가장 작은 수이며, 0이면 차례인 쪽이 집니다.",
);
/** Below this width, the usual cells are too small to hold a value. */
const [PHONE_WIDTH, PHONE_SPAN] = [600, 12];

const usualSpan = (measure: string | null) =>
  measure === "values" && innerWidth < PHONE_WIDTH ? PHONE_SPAN : USUAL_SPAN;

const MEASURES: [Measure, string][] = [
  ["winners", say("Winners", "승자")],
  ["values", say("Grundy values", "그런디 수")],
];

export function mapView(): View {
  const [state, numbers] = [new MapState(), new GameFields("map")];
  const drawing = mapDrawing(state, HELP);
  const rules = rulesField(() => go(here()));
  const measure = choiceField(say("Show", "표시"), MEASURES, () => {
    const isUsual = state.window.a === 1 && state.window.b === 1 && state.window.span === USUAL_SPAN;
    go(isUsual ? address(["map"], options()) : here());
  });
  const options = () => ({
    rules: rules.value === "classic" ? "" : rules.value,
    show: measure.value === "winners" ? "" : measure.value,
  });
  const here = () => address(["map", state.window.a, state.window.b, state.window.span], options());

  let frame = 0;
  function onWindow(): void {
    cancelAnimationFrame(frame);
    frame = requestAnimationFrame(drawing.draw);
    note(here());
  }

  function open(cell: Cell): void {
    go(address([state.rules === "classic" ? "explain" : "play", ...cell], { rules: options().rules }));
  }

  function zoom(factor: number): void {
    state.zoom(factor);
    onWindow();
  }

  function jump(): void {
    const game = numbers.read()?.map(Number);
    const tooLarge = say("The map ends at 1,000,000,000.", "지도는 1,000,000,000까지입니다.");
    game?.forEach((number, index) => number > MAX_NUMBER && numbers.fields[index]?.complain(tooLarge));
    const [a, b] = game ?? [];
    if (!a || !b || Math.max(a, b) > MAX_NUMBER) return;
    state.centreOn([a, b], usualSpan(measure.value));
    go(here());
    drawing.plot.scrollIntoView({ block: "nearest" });
  }

  bindEvents(drawing.plot, state, { onCursor: drawing.drawCursor, onWindow, open });
  const zooms = row(
    button(say("Zoom in", "확대"), () => zoom(ZOOM.in)),
    button(say("Zoom out", "축소"), () => zoom(ZOOM.out)),
    button(say("Zoom to a million", "백만까지"), () => go(address(["map", 1, 1, 1_000_000], options()))),
    button(say("Reset", "처음으로"), () => go(address(["map"], options()))),
  );
  return {
    element: html(
      "div",
      { class: "with-side" },
      html("h2", {}, say("Every game at once", "모든 게임을 한눈에")),
      card(zooms, drawing.elements),
      card(
        row(measure.element, rules.element),
        form(jump, numbers.elements, submit(say("Go there", "이동"))),
        aside(HELP),
        aside(GRUNDY),
      ),
    ),
    show({ parts: [a, b, span], options }) {
      const number = (text: string | number | undefined) => within(text, 1, MAX_NUMBER);
      state.show({
        a: number(a),
        b: number(b),
        span: number(span ?? usualSpan(options.get("show"))),
      });
      rules.value = state.rules = rulesNamed(options.get("rules"));
      measure.value = state.measure = oneOf(options.get("show"), ["winners", "values"]);
      drawing.draw();
    },
  };
}
