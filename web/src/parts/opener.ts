// Files that the reader opens or drops.

import { button, html } from "../dom";
import { say } from "../language";
import { Field } from "./fields";

const UNREADABLE_FOLDER = say(
  "The browser could not read the folder that you dropped. Choose it with the button, or drop a zip of it.",
  "끌어다 놓은 폴더를 브라우저가 읽지 못했습니다. 버튼으로 고르거나 zip으로 압축해 넣으세요.",
);

export interface GivenFile {
  /** The path begins with the folder's name, for a file that came in one. */
  path: string;
  file: File;
}

interface WithHandle {
  getAsFileSystemHandle?: () => Promise<FileSystemHandle | null>;
}

function onChoice(picker: HTMLInputElement, onFiles: (files: GivenFile[]) => void): void {
  picker.addEventListener("change", () => {
    const files = [...(picker.files ?? [])].map((file) => ({
      path: file.webkitRelativePath || file.name,
      file,
    }));
    // The picker is cleared, so that choosing the same file again fires an event too.
    picker.value = "";
    if (files.length) onFiles(files);
  });
}

export function opener(label: string, onFile: (file: File) => void): HTMLElement {
  const picker = html("input", { type: "file", hidden: true });
  onChoice(picker, ([given]) => given && onFile(given.file));
  return html(
    "span",
    {},
    button(label, () => picker.click()),
    picker,
  );
}

export function fileField(
  label: string,
  attributes: Record<string, string | boolean>,
  onFiles: (files: GivenFile[]) => void,
) {
  const field = new Field(label, html("input", { type: "file", ...attributes }));
  onChoice(field.control, onFiles);
  return field;
}

/** Chromium lets a page that is a file read a dropped folder only through its handle. */
async function filesIn(handle: FileSystemHandle, path: string): Promise<GivenFile[]> {
  if (handle instanceof FileSystemFileHandle) return [{ path, file: await handle.getFile() }];
  const files: GivenFile[] = [];
  for await (const inner of (handle as FileSystemDirectoryHandle).values())
    files.push(...(await filesIn(inner, `${path}/${inner.name}`)));
  return files;
}

/** Other browsers have no handle for what is dropped, but an entry. */
async function filesAt(entry: FileSystemEntry): Promise<GivenFile[]> {
  if (entry.isFile) {
    const file = await new Promise<File>((resolve, reject) =>
      (entry as FileSystemFileEntry).file(resolve, reject),
    );
    return [{ path: entry.fullPath.slice(1), file }];
  }
  const [reader, files] = [(entry as FileSystemDirectoryEntry).createReader(), [] as GivenFile[]];
  // A browser lists a folder in batches, and ends with an empty one.
  for (;;) {
    const batch = await new Promise<FileSystemEntry[]>((resolve, reject) =>
      reader.readEntries(resolve, reject),
    );
    if (!batch.length) return files;
    for (const inner of batch) files.push(...(await filesAt(inner)));
  }
}

/** Takes what is dropped anywhere while `element` is shown. A file that missed would replace the page. */
export function takeDrops(element: HTMLElement, onFiles: (files: GivenFile[]) => void): void {
  for (const type of ["dragover", "drop"] as const) {
    addEventListener(type, (event) => {
      if (!event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      if (type !== "drop" || !element.isConnected) return;
      const found = [...event.dataTransfer.items].map(async (item) => {
        const [entry, file] = [item.webkitGetAsEntry(), item.getAsFile()];
        if (!entry?.isDirectory) return file ? [{ path: file.name, file }] : [];
        const handle = await (item as WithHandle).getAsFileSystemHandle?.();
        return handle ? filesIn(handle, entry.name) : filesAt(entry);
      });
      Promise.all(found).then(
        (files) => onFiles(files.flat()),
        () => alert(UNREADABLE_FOLDER),
      );
    });
  }
}
