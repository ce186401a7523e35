// Classes on the disk, and a teacher's steps with them in the page.

import { execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { after } from "node:test";
import { EUCLID, press, shows } from "./browser.js";

export const folder = mkdtempSync(join(tmpdir(), "euclid-class-"));
after(() => rmSync(folder, { recursive: true }));

export const ADDRESS = "#teach?seed=7&time-limit=1&subtask=40:100&subtask=60";
writeFileSync(
  join(folder, "p.toml"),
  "seed = 7\ntime-limit = 1\n[[subtask]]\nmax-number = 100\npoints = 40\n[[subtask]]\npoints = 60\n",
);
export const RULE = "def wins(a, b):\n    return a == b or b * (b - a) > a * a\n";
export const FRAME =
  "while (game := sorted(map(int, input().split())))[0]:\n    print('AB'[not wins(*game)], 'wins')\n";
export const [RIGHT, COARSE] = [RULE + FRAME, RULE.replace("b * (b - a) > a * a", "b / a > 1.618") + FRAME];
export const JS_RULE = "(a, b) => a == b || b * (b - a) > a * a";
export const JS_FRAME = `for (const line of fs.readFileSync(0, "utf8").trim().split("\\n")) {
  const [a, b] = line.split(" ").map(BigInt).sort((x, y) => (x < y ? -1 : 1));
  if (a) console.log(wins(a, b) ? "A wins" : "B wins");
}`;

export const run = (command, ...words) => execFileSync(command, words, { cwd: folder, encoding: "utf8" });

export function zipOf(name, files) {
  for (const [path, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name, path)), { recursive: true });
    writeFileSync(join(folder, name, path), text);
  }
  run("python3", "-m", "zipfile", "-c", `${name}.zip`, name);
  return join(folder, `${name}.zip`);
}

export const marksOn = async (page) =>
  Object.fromEntries(
    await page
      .locator("[data-student]")
      .evaluateAll((rows) =>
        rows.map(({ dataset }) => [dataset.student, `${dataset.score} ${dataset.status}`]),
      ),
  );

export function marksByCommand(...words) {
  const rows = run(EUCLID, "grade", "--problem", "p.toml", "--json", ...words)
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
  return Object.fromEntries(rows.map(({ student, score, status }) => [student, `${score ?? ""} ${status}`]));
}

/** Does something that downloads a file, and saves that file under this name. */
export async function downloaded(page, name, action) {
  const [download] = await Promise.all([page.waitForEvent("download"), action()]);
  await download.saveAs(join(folder, name));
  return join(folder, name);
}

/** Starts a class, and returns the path of its class file. */
export async function created(page, zip, name) {
  const path = await downloaded(page, name, () => page.getByLabel("Class").setInputFiles(zip));
  await settled(page);
  return path;
}

export async function graded(page, zip) {
  await page.getByLabel("Class").setInputFiles(zip);
  await settled(page);
  return marksOn(page);
}

/** Waits until nothing is being read, run or saved. */
export async function settled(page) {
  await shows(page, /Graded: \d+ of/);
  await page.locator("[data-keeping]:not([data-keeping=saving])").waitFor();
  await shows(page, /Graded: \d+ of/);
}

export const hasMark = (page, student, score, status) =>
  page.locator(`[data-student="${student}"][data-score="${score}"][data-status=${status}]`).waitFor();

export async function decide(page, caption, score, comment = "") {
  await press(page, caption);
  await page.locator(".pane h3").getByText(caption, { exact: true }).waitFor();
  await page.getByLabel("Your score").fill(score);
  await page.getByLabel("Your comment").fill(comment);
  await page.locator(".keeping").click();
  await settled(page);
}

/** Unpacks the download of the results, and returns a reader of its files. */
export async function downloadMarks(page, name) {
  const zip = await downloaded(page, `${name}.zip`, () => press(page, "Download the results"));
  run("python3", "-m", "zipfile", "-e", zip, name);
  return (path) => readFileSync(join(folder, name, path), "utf8");
}

/** Drops files and folders on the page, as the system would. */
export async function drop(page, ...paths) {
  const session = await page.context().newCDPSession(page);
  const data = { items: [], files: paths, dragOperationsMask: 1 };
  for (const type of ["dragEnter", "dragOver", "drop"])
    await session.send("Input.dispatchDragEvent", { type, x: 5, y: 5, data });
}

/** Answers the next question, and gives its text. */
export async function answer(page, reply, action) {
  const asked = page.waitForEvent("dialog").then(async (dialog) => (await dialog[reply](), dialog.message()));
  await action();
  return asked;
}

/** All that another page on the disk can read, as one text. */
export async function readByAnotherFile(page) {
  writeFileSync(join(folder, "report.html"), "<h1>My report</h1>");
  await page.goto(`file://${join(folder, "report.html")}`);
  return page.evaluate(async () => {
    const result = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
    const found = [{ ...localStorage }, { ...sessionStorage }, history.state, window.name, document.cookie];
    for (const { name } of await indexedDB.databases()) {
      const database = await result(indexedDB.open(name));
      for (const table of database.objectStoreNames)
        for (const read of ["getAllKeys", "getAll"])
          found.push(await result(database.transaction(table).objectStore(table)[read]()));
      database.close();
    }
    const isBytes = (value) => value instanceof ArrayBuffer || ArrayBuffer.isView(value);
    return JSON.stringify(found, (_, value) => (isBytes(value) ? new TextDecoder().decode(value) : value));
  });
}
