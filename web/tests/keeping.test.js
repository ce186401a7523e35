// What the browser keeps for a teacher: nothing is lost, and no other page can read it.

import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";
import { AS_ONE_FILE, follow, launch, openFile, press, read, shows } from "./browser.js";
import {
  answer,
  decide,
  folder,
  graded,
  hasMark,
  marksByCommand,
  readByAnotherFile,
  RIGHT,
  zipOf,
} from "./classes.js";

const { open, close } = await launch();
after(close);

const SEED = "918273645546";
const asFile = (address, beside) => open(address, { base: AS_ONE_FILE, beside });

test("another local file reads all the storage and finds nothing, and Erase asks and erases all", async () => {
  const zip = zipOf("secret", { "Annika.py": `${RIGHT}# her source`, "Bobbie.pdf": "%PDF" });
  const late = join(folder, "Cydney.pdf");
  writeFileSync(late, "a late file");
  writeFileSync(join(folder, "list.csv"), "name\nAnnika\nBobbie\nCydney\n");
  const page = await asFile(`#teach?seed=${SEED}&title=Week+3`);
  await page.getByLabel("Roster").setInputFiles(join(folder, "list.csv"));
  await graded(page, zip);
  await graded(page, late);
  await decide(page, "Bobbie", "77.25", "A private word.");
  await page.getByRole("link", { name: "Check" }).click();
  await page.locator(".statement").getByText("Week 3").waitFor();
  const found = await readByAnotherFile(page);
  assert.match(found, /secret\.zip/);
  assert.doesNotMatch(
    found,
    new RegExp(`Annika|Bobbie|Cydney|her source|late file|77\\.25|private word|${SEED}`),
  );

  const second = await asFile("#teach", page);
  await second.getByLabel("Class").setInputFiles(late);
  await shows(second, "once the problem in step 1 is mended");
  assert.equal(await second.locator("[data-student]").count(), 0);
  assert.equal((await graded(second, zip)).Bobbie, "77.25 decided");
  assert.equal(await second.getByLabel("Seed").inputValue(), SEED);
  await answer(second, "dismiss", () => press(second, "Erase what this browser keeps"));
  await hasMark(second, "Bobbie", "77.25", "decided");
  await answer(second, "accept", () => press(second, "Erase what this browser keeps"));
  await shows(second, "Erased");
  await second.reload();
  assert.notEqual(await second.getByLabel("Seed").inputValue(), SEED);
  assert.doesNotMatch(await readByAnotherFile(second), /secret|Week 3|bytes/);
});

test("two tabs never overwrite each other, and a browser that refuses is heard", async () => {
  const zip = zipOf("tabs", { "Ann.pdf": "1", "Bob.pdf": "2" });
  const first = await asFile("#teach?seed=7");
  await graded(first, zip);
  const second = await asFile("#teach", first);
  await graded(second, zip);
  // Without the tabs' messages to each other, only the revision of the kept class can tell.
  for (const page of [first, second])
    await page.evaluate(() => (BroadcastChannel.prototype.postMessage = () => {}));
  await decide(first, "Ann", "10");
  await decide(second, "Bob", "20");
  await decide(first, "Bob", "30");
  await shows(first, "Another tab has just put “20” here");
  await second.reload();
  assert.deepEqual(await graded(second, zip), { Ann: "10 decided", Bob: "20 decided" });

  await second.evaluate(() => {
    IDBObjectStore.prototype.put = () => {
      throw new DOMException("full", "QuotaExceededError");
    };
  });
  await decide(second, "Ann", "15");
  await second.getByRole("alert").getByText("Your work is not kept").waitFor();
  assert.match(await answer(second, "dismiss", () => press(second, "New class")), /will be lost/);
  await hasMark(second, "Ann", "15", "decided");
});

test("a class that version 1 stored comes back with every mark and decision, and is then erased", async () => {
  const page = await asFile("#learn");
  await page.evaluate(
    async ({ local, kept }) => {
      Object.assign(localStorage, local);
      const request = indexedDB.open("euclid.v1.class");
      request.onupgradeneeded = () => {
        const table = request.result.createObjectStore("kept");
        for (const [key, value] of kept) table.put(value, key);
      };
      (await new Promise((resolve) => (request.onsuccess = () => resolve(request.result)))).close();
    },
    JSON.parse(read("web/tests/stored/class-1.json")),
  );
  await follow(page, "#teach");
  assert.equal(await page.getByLabel("Seed").inputValue(), SEED);
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    page.getByRole("button", { name: /old marks.csv/ }).click(),
  ]);
  await download.saveAs(join(folder, "old.csv"));
  const rows = readFileSync(join(folder, "old.csv"), "utf8").trim().split("\r\n").slice(1);
  assert.deepEqual(
    rows.map((row) => row.split(",", 3).join()),
    ["Ann,,100", "Bob,1002,90", "Cyd,,", "Dee,1004,0", "Eve,1005,100"],
  );
  await shows(page, "now erased");

  const files = {
    "Ann.py": RIGHT,
    "Bob.py": RIGHT.replace("input()", "input('? ')"),
    "Cyd.pdf": "%PDF",
    "Eve.py": RIGHT,
  };
  writeFileSync(join(folder, "roster.csv"), "id,name\n1001,Ann\n1002,Bob\n1003,Cyd\n1004,Dee\n1005,Eve\n");
  zipOf("old", files);
  assert.deepEqual(
    marksByCommand("old.zip", "--roster", "roster.csv", "--decisions", "old.csv", "--out", "again"),
    {
      Ann: "100 sure",
      Bob: "90 decided",
      Cyd: " look",
      Dee: "0 decided",
      Eve: "100 sure",
    },
  );
  assert.match(
    readFileSync(join(folder, "again/marks.csv"), "utf8"),
    /\nBob.*No prompts, ""please""\.[^]*\nEve.*Neat\./,
  );
  assert.doesNotMatch(await readByAnotherFile(page), new RegExp(`Bob|Neat|${SEED}`));
});

test("her problem outlasts Back, a reload and a second tab, and its seed is never drawn anew in silence", async () => {
  const page = await asFile("#teach");
  const [title, seed] = [page.getByLabel("Title"), await page.getByLabel("Seed").inputValue()];
  await title.fill("First");
  await follow(page, "#learn");
  await page.getByRole("link", { name: "Teach" }).click();
  await title.fill("Second");
  await page.goBack();
  await page.goBack();
  await page.waitForURL(/#teach\?title=Second/);
  await page.reload();
  assert.deepEqual([await title.inputValue(), await page.getByLabel("Seed").inputValue()], ["Second", seed]);

  const second = await asFile("#teach", page);
  await shows(second, "which the browser does not keep");
  assert.deepEqual(
    [await second.getByLabel("Title").inputValue(), await second.getByLabel("Seed").inputValue()],
    ["Second", ""],
  );
  await second.getByLabel("Time limit").fill("3");
  await page.locator(".statement").getByText("Time limit: 3 s").waitFor();
  assert.equal(await page.getByLabel("Seed").inputValue(), seed);

  await answer(page, "dismiss", () => openFile(page, "problem.toml", "title = 'Other'"));
  await answer(page, "dismiss", () => press(page, "New problem"));
  await answer(page, "dismiss", () => follow(page, "#teach?title=Linked"));
  assert.equal(await title.inputValue(), "Second");
  const [download] = await Promise.all([page.waitForEvent("download"), press(page, "Save problem.toml")]);
  await openFile(second, "problem.toml", readFileSync(await download.path()));
  await second.getByText("which the browser does not keep").first().waitFor({ state: "detached" });
  for (const tab of [page, second]) assert.equal(await tab.getByLabel("Seed").inputValue(), seed);
});
