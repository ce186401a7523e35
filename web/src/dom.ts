// Makes elements. A string always becomes a text node, so nobody's text can become markup.

export type Child = Node | string | null | undefined | false | readonly Child[];
type Attributes = Record<string, string | number | boolean | undefined>;

function nodes(child: Child): (Node | string)[] {
  if (!child) return [];
  return typeof child === "string" || child instanceof Node ? [child] : child.flatMap(nodes);
}

export function fill<E extends Element>(element: E, ...children: Child[]): E {
  const focused = document.activeElement;
  const hadFocus = focused !== element && element.contains(focused);
  element.replaceChildren(...nodes(children));
  if (hadFocus && focused instanceof HTMLElement) refocus(element, focused);
  return element;
}

/** The keyboard stays on a control that is drawn anew: on its like if there is one, or else around it. */
function refocus(around: Element, lost: HTMLElement): void {
  const nameOf = (control: Element) => control.getAttribute("aria-label") ?? control.textContent;
  const like = [...around.querySelectorAll<HTMLElement>(`${lost.tagName}:not(:disabled)`)].find(
    (other) => nameOf(other) === nameOf(lost),
  );
  const next = lost.isConnected ? lost : (like ?? around);
  if (!(next instanceof HTMLElement)) return;
  if (next === around && !next.hasAttribute("tabindex")) next.tabIndex = -1;
  next.focus({ preventScroll: true });
}

/** A control that is switched off hands the keyboard on. */
export function disable(control: HTMLButtonElement, heir: HTMLElement): void {
  if (document.activeElement === control) heir.focus({ preventScroll: true });
  control.disabled = true;
}

/** Markup of the engine's, in which everyone's text is escaped. Its headings go two levels down. */
export function adopted(markup: string): Node[] {
  const { body } = new DOMParser().parseFromString(markup, "text/html");
  for (const heading of body.querySelectorAll("h1, h2, h3")) {
    const lower = ({ H1: "h3", H2: "h4" } as const)[heading.tagName as "H1" | "H2"] ?? "h5";
    heading.replaceWith(html(lower, { class: heading.className || undefined }, [...heading.childNodes]));
  }
  return [...body.childNodes];
}

function make<E extends Element>(element: E, attributes: Attributes, children: Child[]): E {
  for (const [name, value] of Object.entries(attributes)) {
    if (value !== undefined && value !== false) element.setAttribute(name, value === true ? "" : `${value}`);
  }
  return fill(element, children);
}

export function html<K extends keyof HTMLElementTagNameMap>(
  tag: K,
  attributes: Attributes = {},
  ...children: Child[]
): HTMLElementTagNameMap[K] {
  return make(document.createElement(tag), attributes, children);
}

export function svg(tag: string, attributes: Attributes = {}, ...children: Child[]): SVGElement {
  return make(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

export const p = (...children: Child[]) => html("p", {}, children);
export const aside = (...children: Child[]) => html("p", { class: "quiet" }, children);
export const row = (...children: Child[]) => html("div", { class: "row" }, children);
export const card = (...children: Child[]) => html("section", { class: "card" }, children);
/** What is put in it is read out. */
export const status = () => html("div", { role: "status" });

export function button(label: Child, action: () => void, attributes: Attributes = {}): HTMLButtonElement {
  const element = html("button", { type: "button", ...attributes }, label);
  element.addEventListener("click", action);
  return element;
}

/** A form whose action runs on Enter in a field, and on a submit button. */
export function form(action: () => void, ...children: Child[]): HTMLFormElement {
  const element = html("form", { class: "row" }, children);
  element.addEventListener("submit", (event) => {
    event.preventDefault();
    action();
  });
  return element;
}

export const submit = (label: string) => html("button", { class: "primary" }, label);

export function remark(tone: "good" | "bad" | "plain", heading: string, ...children: Child[]): HTMLElement {
  const sign = html("span", { "aria-hidden": "true" }, { good: "✓ ", bad: "✗ ", plain: "" }[tone]);
  return html("p", { class: `remark ${tone}` }, html("strong", {}, sign, heading), " ", children);
}

/** Lines that keep their shape. The keyboard can scroll them. */
export const listing = (text: string) => html("pre", { tabindex: 0 }, text);

export const messageOf = (error: unknown) => (error instanceof Error ? error.message : String(error));

/** The JSON that the build, or a copy for a class, has put in the page. */
export function embedded<T>(id: string): T | undefined {
  const json = document.getElementById(id)?.textContent;
  return json ? (JSON.parse(json) as T) : undefined;
}

/** Keeps an element from shrinking, which could scroll the page under a pointer that is about to click. */
export function holdHeight(element: HTMLElement): void {
  element.style.minHeight = `${element.offsetHeight}px`;
}
