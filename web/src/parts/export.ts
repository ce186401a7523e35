// Buttons that hand a text to the reader.

import { button, fill, html } from "../dom";
import { say } from "../language";

export function copyButton(text: () => string): HTMLElement {
  const label = say("Copy", "복사");
  const tell = (outcome: string) => {
    fill(element, outcome);
    setTimeout(() => fill(element, label), 2000);
  };
  // Browsers give a plain-http page no clipboard.
  const copy = async () => navigator.clipboard.writeText(text());
  const element = button(label, () => {
    copy().then(
      () => tell(say("Copied", "복사했습니다")),
      () => tell(say("Copying is blocked: select or save the text", "복사 불가: 직접 선택하거나 저장하세요")),
    );
  });
  return element;
}

export function save(name: string, content: BlobPart): void {
  const href = URL.createObjectURL(new Blob([content], { type: "application/octet-stream" }));
  html("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

export const saveButton = (name: string, text: () => string) =>
  button(say("Save", "저장"), () => save(name, text()));
