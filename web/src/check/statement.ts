// The teacher's statement.

import { html } from "../dom";
import type { ProblemShown } from "../engine";

/** The engine wrote the markup, and escaped the teacher's text. Its headings go two levels down. */
export function statement({ statement }: ProblemShown): HTMLElement {
  const { body } = new DOMParser().parseFromString(statement, "text/html");
  for (const heading of body.querySelectorAll("h1, h2")) {
    heading.replaceWith(html(heading.tagName === "H1" ? "h3" : "h4", {}, [...heading.childNodes]));
  }
  return html("section", { class: "card statement" }, [...body.childNodes]);
}
