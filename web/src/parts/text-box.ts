// A large text that is pasted, dropped or opened, and outlasts a reload.

import { button, html } from "../dom";
import { say } from "../language";
import { keep, type Key, recall } from "../saved";
import { Field } from "./fields";

export class TextBox extends Field<HTMLTextAreaElement> {
  readonly opener: HTMLElement;

  constructor(
    label: string,
    private readonly key: Key,
    onFile: (file: File) => Promise<void>,
  ) {
    const plain = { spellcheck: "false", autocapitalize: "off", autocomplete: "off", autocorrect: "off" };
    super(label, html("textarea", { rows: 12, wrap: "off", ...plain }));
    this.value = recall(key);
    this.control.addEventListener("input", () => this.write(this.value));

    const open = (file: File | undefined) => {
      const complain = () => this.complain(say("That file cannot be read.", "파일을 읽을 수 없습니다."));
      if (file) onFile(file).catch(complain);
    };
    const picker = html("input", { type: "file", hidden: true });
    picker.addEventListener("change", () => {
      open(picker.files?.[0]);
      picker.value = "";
    });
    this.opener = button(say("Open a file", "파일 열기"), () => picker.click());
    this.element.append(picker);
    // A file that misses the box would replace the page.
    for (const type of ["dragover", "drop"] as const) {
      addEventListener(type, (event) => {
        if (!event.dataTransfer?.types.includes("Files")) return;
        event.preventDefault();
        if (type === "drop" && this.element.isConnected) open(event.dataTransfer.files[0]);
      });
    }
  }

  write(text: string): void {
    if (this.value !== text) this.value = text;
    const isLost = keep(this.key, text) === "refused";
    const warning = say(
      "The browser will not keep this text across a reload.",
      "새로 고치면 브라우저가 이 내용을 보관하지 못합니다.",
    );
    this.complain(isLost ? warning : undefined);
  }
}
