// Files that the reader opens or drops.

import { button, html } from "../dom";

export function opener(label: string, onFile: (file: File) => void): HTMLElement {
  const picker = html("input", { type: "file", hidden: true });
  picker.addEventListener("change", () => {
    const [file] = picker.files ?? [];
    if (file) onFile(file);
    picker.value = "";
  });
  return html(
    "span",
    {},
    button(label, () => picker.click()),
    picker,
  );
}

/** Takes a file that is dropped anywhere while `element` is shown. One that missed would replace the page. */
export function takeDrops(element: HTMLElement, onFile: (file: File) => void): void {
  for (const type of ["dragover", "drop"] as const) {
    addEventListener(type, (event) => {
      if (!event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      const [file] = event.dataTransfer.files;
      if (type === "drop" && file && element.isConnected) onFile(file);
    });
  }
}
