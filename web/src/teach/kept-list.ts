// The classes that this browser keeps, with what opens each.

import { aside, fill, html } from "../dom";
import { language, say } from "../language";
import { listings } from "./vault";

const ABOUT = say(
  "This browser keeps each class sealed: its work, roster, marks and your decisions. Only the download that it began with opens it, so keep that file.",
  "이 브라우저는 학급의 제출물, 명단, 점수, 선생님의 결정을 암호화해 보관합니다. 처음에 넣은 제출물 파일이 있어야만 다시 열 수 있으니 그 파일을 보관하세요.",
);

export function keptList() {
  const list = html("ul", { class: "kept" });
  async function show(openId: string | undefined): Promise<void> {
    const items = (await listings()).map(({ id, title, date, opener }) => {
      const when = new Date(date).toLocaleString(language, { dateStyle: "medium", timeStyle: "short" });
      const how =
        id === openId
          ? say(`open now; next time give ${opener}`, `지금 열려 있음. 다음에 열 때 넣을 것: ${opener}`)
          : say(`to open it, give ${opener}`, `열 때 넣을 것: ${opener}`);
      return html("li", {}, html("b", {}, title), ` (${when}): ${how}`);
    });
    fill(list, items);
  }
  return {
    element: html("div", {}, html("h3", {}, say("Kept classes", "보관 중인 학급")), aside(ABOUT), list),
    show,
  };
}
