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
  const [path = "", options] = location.hash.slice(1).split("?");
  const [view = "", ...parts] = path.split("/").map(unescaped);
  return { view, parts, options: new URLSearchParams(options) };
}

/** Empty options are left out. */
export function address(path: (string | number)[], options: Record<string, string> = {}): string {
  const query = new URLSearchParams(Object.entries(options).filter(([, value]) => value)).toString();
  return `#${path.map(encodeURIComponent).join("/")}${query && "?"}${query}`;
}

/** A step that Back undoes. */
export function go(target: string): void {
  if (target === location.hash) dispatchEvent(new Event("hashchange"));
  else location.hash = target;
}

export const NOTED = "addressnoted";

/** Brings the address up to date with what is already shown. */
export function note(target: string): void {
  history.replaceState(null, "", target);
  dispatchEvent(new Event(NOTED));
}

/** The first of `allowed` stands in for anything unknown. */
export function oneOf<T extends string>(text: string | null | undefined, allowed: readonly [T, ...T[]]): T {
  return allowed.find((value) => value === text) ?? allowed[0];
}

export function within(text: string | number | null | undefined, least: number, most: number): number {
  return Math.min(most, Math.max(least, Math.round(Number(text)) || least));
}
