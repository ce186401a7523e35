// Offers what version 1 of the page kept unsealed, and erases it once the teacher has it as a file.

import { deleteDB, openDB } from "idb";
import { button, fill, html, messageOf, remark, row } from "../dom";
import { engine, type OldTable } from "../engine";
import { say } from "../language";
import { save } from "../parts/export";
import { writeLocal } from "../saved";
import { OLD_DRAFT } from "./draft";

const [DATABASE, TABLE, RUNNING] = ["euclid.v1.class", "kept", "euclid.v1.running"];

const HEADING = say(
  "An earlier version stored scores in this browser.",
  "이전 버전이 이 브라우저에 보관한 점수가 있습니다.",
);
const OFFER = say(
  "They are not encrypted, so other pages on this computer can read them. Downloading them also erases them here. To continue that class, open its zip and then its marks.csv.",
  "암호화되어 있지 않아 이 컴퓨터의 다른 페이지가 읽을 수 있습니다. 내려받으면 브라우저에서는 지웁니다. 이어서 채점하려면 제출물 zip을 넣은 뒤 내려받은 marks.csv를 여세요.",
);
const ERASED = say(
  "The scores and the old copy of your seed are now erased from this browser. Before you close this tab, check that the file was downloaded, and save problem.toml.",
  "브라우저에서 점수와 예전에 보관한 시드를 지웠습니다. 탭을 닫기 전에 파일을 잘 받았는지 확인하고 problem.toml도 저장하세요.",
);

async function records(): Promise<[string, string][]> {
  if (!(await indexedDB.databases()).some(({ name }) => name === DATABASE)) return [];
  const database = await openDB(DATABASE);
  const [keys, values] = [await database.getAllKeys(TABLE), await database.getAll(TABLE)];
  database.close();
  return keys.map((key, index) => [key as string, values[index] as string]);
}

export async function eraseOldStorage(): Promise<void> {
  for (const key of [OLD_DRAFT, RUNNING]) writeLocal(key, "");
  // A tab of the earlier version holds the database open, which delays its deletion but not its clearing.
  if ((await records()).length)
    await openDB(DATABASE).then((database) => database.clear(TABLE).finally(() => database.close()));
  void deleteDB(DATABASE);
}

export function oldStorageOffer(): HTMLElement {
  const element = html("div");
  const offer = (tables: OldTable[]) => {
    const [waiting, state] = [new Set(tables), html("div", { role: "status" })];
    const download = async (table: OldTable) => {
      save("marks.csv", table.csv);
      if (!waiting.delete(table) || waiting.size) return;
      await eraseOldStorage();
      fill(state, remark("good", "", ERASED));
    };
    const label = ({ download }: OldTable) =>
      say(`Download the old marks.csv ${download}`, `예전 marks.csv 내려받기 ${download}`);
    const buttons = tables.map((table) => button(label(table), () => void download(table)));
    if (tables.length) fill(element, remark("bad", HEADING, OFFER), row(buttons), state);
  };
  records()
    .catch(() => [])
    .then((found) => offer(engine.oldTables(found)))
    .catch((error: unknown) => fill(element, remark("bad", HEADING, messageOf(error))));
  return element;
}
