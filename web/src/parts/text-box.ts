// A large text that is pasted, dropped or opened, and outlasts a reload.

import { html } from "../dom";
import { say } from "../language";
import { keep, type Key, recall } from "../saved";
import { Field } from "./fields";
import { opener, takeDrops } from "./opener";

export const OPEN_A_FILE = say("Open a file", "파일 열기");
export const UNREADABLE = say("That file cannot be read.", "파일을 읽을 수 없습니다.");
export const NOT_KEPT = say(
  "The browser will not keep this text after a reload.",
  "새로 고치면 브라우저가 이 내용을 보관하지 못합니다.",
);

export class TextBox extends Field<HTMLTextAreaElement> {
  readonly opener: HTMLElement;

  /** `onChange` hears of each new text, and of each file before it is read. */
  constructor(
    label: string,
    private readonly key: Key,
    private readonly onChange: () => void,
    onFile: (file: File) => Promise<void>,
    drops: "takes-drops" | "one-of-several" = "takes-drops",
  ) {
    const plain = { spellcheck: "false", autocapitalize: "off", autocomplete: "off", autocorrect: "off" };
    super(label, html("textarea", { rows: 12, wrap: "off", ...plain }));
    this.value = recall(key);
    this.control.addEventListener("input", () => this.write(this.value));
    const open = (file: File) => {
      onChange();
      onFile(file).catch(() => this.complain(UNREADABLE));
    };
    this.opener = opener(OPEN_A_FILE, open);
    if (drops === "takes-drops") takeDrops(this.element, ([given]) => given && open(given.file));
  }

  write(text: string): void {
    if (this.value !== text) this.value = text;
    this.complain(keep(this.key, text) === "refused" ? NOT_KEPT : undefined);
    this.onChange();
  }
}
