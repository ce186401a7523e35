// The classes that this browser has autosaved, with the file that opens each.

import { aside, button, fill, html } from "../dom";
import { language, say } from "../language";
import { AUTOSAVES, type Listing, OLD_CLASSES, type Shelf } from "./vault";

const ABOUT = say(
  "The browser keeps an encrypted autosave of each class, which only its class file can open. To continue a class, drop any saved copy of that file.",
  "브라우저는 학급을 암호화해 자동 저장하며, 그 학급 파일이 있어야만 열 수 있습니다. 이어서 하려면 저장해 둔 학급 파일을 아무것이나 끌어다 놓으세요.",
);

function describe({ date, opener, students, hasUnsavedChanges }: Listing): string {
  const when = new Date(date).toLocaleString(language, { dateStyle: "medium", timeStyle: "short" });
  const facts = [
    when,
    students !== undefined && say(`students: ${students}`, `학생 ${students}명`),
    hasUnsavedChanges && say("has changes that are not in a file", "파일에 저장하지 않은 내용 있음"),
  ];
  return ` (${facts.filter(Boolean).join(", ")}). ${say(`Opens with ${opener}.`, `여는 파일: ${opener}.`)} `;
}

export async function storedClasses(): Promise<[Shelf, Listing][]> {
  const all: [Shelf, Listing][] = [];
  for (const shelf of [AUTOSAVES, OLD_CLASSES])
    for (const listing of await shelf.listings()) all.push([shelf, listing]);
  return all;
}

export function storedList() {
  const list = html("ul", { class: "kept" });
  const heading = html("h3", {}, say("Other classes in this browser", "이 브라우저에 있는 다른 학급"));
  const element = html("div", { hidden: true }, heading, aside(ABOUT), list);

  async function show(openId: string | undefined): Promise<void> {
    const item = ([shelf, listing]: [Shelf, Listing]) => {
      const question = say(
        `Erase the browser's copy of ${listing.opener}? Changes that are not in a saved file will be lost.`,
        `${listing.opener}의 브라우저 사본을 지울까요? 파일로 저장하지 않은 내용은 사라집니다.`,
      );
      const erase = () => confirm(question) && void shelf.erase(listing.id).then(() => show(openId));
      const eraser = button(say("Erase", "지우기"), erase, { class: "link" });
      return html("li", {}, html("b", {}, listing.title), describe(listing), eraser);
    };
    const others = (await storedClasses()).filter(([, { id }]) => id !== openId);
    element.hidden = !others.length;
    fill(list, others.map(item));
  }
  return { element, show };
}
