// The address after `#`: a view, its parts, and named options, as in `#play/25/7?moves=2`.

export interface Route {
  view: string;
  parts: string[];
  options: URLSearchParams;
}

/** A view is made once, so what was typed in it outlasts a visit to another. */
export interface View {
  element: HTMLElement;
  show(route: Route): void;
}

function unescaped(part: string): string {
  try {
    return decodeURIComponent(part);
  } catch {
    return part;
  }
}

export function currentRoute(): Route {
  const [path = "", ...options] = location.hash.slice(1).split("?");
  const [view = "", ...parts] = path.split("/").map(unescaped);
  return { view, parts, options: new URLSearchParams(options.join("?")) };
}

type Options = Record<string, string> | [string, string][];

/** Empty options are left out. */
export function address(path: (string | number)[], options: Options = {}): string {
  const pairs = Array.isArray(options) ? options : Object.entries(options);
  const query = new URLSearchParams(pairs.filter(([, value]) => value)).toString();
  return `#${path.map(encodeURIComponent).join("/")}${query && "?"}${query}`;
}

/** What must outlast a reload, and must not lie in storage that other pages can read. */
export interface Secrets {
  seed?: { name: string; value: string } | undefined;
  /** The secret of the open class, which opens its autosave. */
  classSecret?: string | undefined;
}

/** The state of an entry of the tab's history. It has the address if `note` wrote that. */
interface Entry {
  secrets?: Secrets;
  address?: string | undefined;
}

const entry = () => (history.state ?? {}) as Entry;
let secrets: Secrets = entry().secrets ?? {};

// A link makes an entry with no state, and Back returns to one with an old state.
addEventListener("hashchange", () => {
  if (Object.keys(secrets).length) history.replaceState({ ...entry(), secrets } satisfies Entry, "");
});

export const remembered = () => secrets;

export function remember(change: Secrets): void {
  const before = JSON.stringify(secrets);
  secrets = { ...secrets, ...change };
  if (JSON.stringify(secrets) !== before) note(unwritten?.target ?? location.hash);
}

/** Whether the page wrote this address itself, to match what it showed. */
export const wasNoted = () => entry().address === location.hash;

/**
 * A step that Back undoes. It is shown at once: the browser announces a new `location.hash` only
 * later, and a click that came in between would act on the old view.
 */
export function go(target: string): void {
  writeNote();
  if (target !== location.hash) history.pushState({ secrets }, "", target);
  dispatchEvent(new Event("hashchange"));
}

/** Loads the page again at another address. Following a link would leave the secrets behind. */
export function reloadAt(target: string): void {
  writeNote();
  history.pushState(history.state, "", target);
  location.reload();
}

/** The `detail` of this event is the address, which the browser may not have been given yet. */
export const NOTED = "addressnoted";

/** Browsers drop changes of address past 100 or 200 in ten seconds. These keep the page under 80. */
const [PERIOD_MILLISECONDS, UNHURRIED_WRITES, PAUSE_MILLISECONDS] = [10_000, 40, 250];
let recentWrites = 0;
let unwritten: { target: string; over: string } | undefined;

function writeNote(): void {
  // The reader may have gone elsewhere since.
  if (unwritten?.over === location.hash) {
    history.replaceState({ secrets, address: unwritten.target } satisfies Entry, "", unwritten.target);
    recentWrites++;
    setTimeout(() => recentWrites--, PERIOD_MILLISECONDS);
  }
  unwritten = undefined;
}

/** Brings the address up to date with what is already shown. */
export function note(target: string): void {
  const isWaiting = unwritten !== undefined;
  unwritten = { target, over: location.hash };
  if (recentWrites < UNHURRIED_WRITES) writeNote();
  else if (!isWaiting) setTimeout(writeNote, PAUSE_MILLISECONDS);
  dispatchEvent(new CustomEvent(NOTED, { detail: target }));
}

/** The first of `allowed` stands in for anything unknown. */
export function oneOf<T extends string>(text: string | null | undefined, allowed: readonly [T, ...T[]]): T {
  return allowed.find((value) => value === text) ?? allowed[0];
}

export function within(text: string | number | null | undefined, least: number, most: number): number {
  return Math.min(most, Math.max(least, Math.round(Number(text)) || least));
}
