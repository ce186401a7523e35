// What the browser keeps for a teacher: nothing is lost, and no other page can read it.

import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";
import { AS_ONE_FILE, follow, inProject, launch, openFile, press, read, shows } from "./browser.js";
import {
  answer,
  created,
  decide,
  downloaded,
  folder,
  graded,
  hasMark,
  marksByCommand,
  marksOn,
  readByAnotherFile,
  RIGHT,
  zipOf,
} from "./classes.js";

const { open, close } = await launch();
after(close);

const SEED = "918273645546";
const asFile = (address, beside) => open(address, { base: AS_ONE_FILE, beside });

test("another local file reads all the storage and finds nothing, and Erase asks and erases all", async () => {
  const zip = zipOf("secret", { "Annika.py": `${RIGHT}# the source`, "Bobbie.pdf": "%PDF" });
  const late = join(folder, "Cydney.pdf");
  writeFileSync(late, "a late file");
  writeFileSync(join(folder, "list.csv"), "name\nAnnika\nBobbie\nCydney\n");
  const page = await asFile(`#teach?seed=${SEED}&title=Week+3`);
  await page.getByLabel("Roster").setInputFiles(join(folder, "list.csv"));
  const classFile = await created(page, zip, "secret.euclid");
  await graded(page, late);
  await decide(page, "Bobbie", "77.25", "A private word.");
  await page.getByRole("link", { name: "Check" }).click();
  await page.locator(".statement").getByText("Week 3").waitFor();
  const found = await readByAnotherFile(page);
  assert.match(found, /Week 3 \w{4}\.euclid/);
  assert.doesNotMatch(
    found,
    new RegExp(`Annika|Bobbie|Cydney|the source|late file|77\\.25|private word|${SEED}`),
  );

  const second = await asFile("#teach", page);
  assert.equal((await graded(second, classFile)).Bobbie, "77.25 decided");
  assert.equal(await second.getByLabel("Seed").inputValue(), SEED);
  await answer(second, "dismiss", () => press(second, "Erase everything in this browser"));
  await hasMark(second, "Bobbie", "77.25", "decided");
  await answer(second, "accept", () => press(second, "Erase everything in this browser"));
  await shows(second, "Erased");
  await second.reload();
  assert.notEqual(await second.getByLabel("Seed").inputValue(), SEED);
  assert.doesNotMatch(await readByAnotherFile(second), /euclid"|Week 3|bytes/);
});

test("any saved copy recovers a closed tab, and the last one recovers cleared storage", async () => {
  const first = await asFile("#teach");
  const original = await created(first, zipOf("closed", { "Ann.pdf": "1", "Bob.pdf": "2" }), "closed.euclid");
  await decide(first, "Ann", "10");
  const saved = await downloaded(first, "saved.euclid", () => press(first, "Save the class file"));
  await decide(first, "Ann", "11");
  await press(first, "Bob");
  await first.locator(".pane h3").getByText("Bob").waitFor();
  await first.getByLabel("Your score").fill("2");
  await first.locator("[data-saved=typing][data-keeping=kept]").waitFor();
  const second = await asFile("#teach", first);
  await first.close();

  await shows(second, "has changes that are not in a file");
  assert.deepEqual(await graded(second, original), { Ann: "11 decided", Bob: " look" });
  assert.equal(await second.getByLabel("Your score").inputValue(), "2");
  await press(second, "New class");
  await answer(second, "accept", () => press(second, "Erase"));
  await second.getByText("Other classes").waitFor({ state: "hidden" });
  assert.deepEqual(await graded(second, saved), { Ann: "10 decided", Bob: " look" });
  assert.deepEqual(await graded(await asFile("#teach"), saved), { Ann: "10 decided", Bob: " look" });
});

test("only the tab that opened a class last writes it, and a browser that refuses is heard", async () => {
  const first = await asFile("#teach");
  const classFile = await created(first, zipOf("tabs", { "Ann.pdf": "1", "Bob.pdf": "2" }), "tabs.euclid");
  await decide(first, "Ann", "10");
  const second = await asFile("#teach", first);
  assert.equal((await graded(second, classFile)).Ann, "10 decided");
  await shows(first, "opened in another tab");
  assert.deepEqual(await marksOn(first), {});

  await second.evaluate(() => {
    IDBObjectStore.prototype.put = () => {
      throw new DOMException("full", "QuotaExceededError");
    };
  });
  await decide(second, "Ann", "15");
  await second.getByRole("alert").getByText("Your changes are not saved").waitFor();
  assert.match(await answer(second, "dismiss", () => press(second, "New class")), /will be lost/);
  await hasMark(second, "Ann", "15", "decided");
});

test("a class that version 2 stored opens with its download, and becomes a class file", async () => {
  const page = await asFile("#learn");
  await page.evaluate(
    async ({ local, listings, parts }) => {
      Object.assign(localStorage, local);
      const bytesOf = (base64) => Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0));
      const request = indexedDB.open("euclid.v2.classes");
      request.onupgradeneeded = () => {
        const table = request.result.createObjectStore("listings", { keyPath: "id" });
        for (const listing of listings) table.put(listing);
        const sealed = request.result.createObjectStore("parts");
        for (const { key, iv, bytes } of parts)
          sealed.put({ iv: bytesOf(iv), bytes: bytesOf(bytes).buffer }, key);
      };
      (await new Promise((resolve) => (request.onsuccess = () => resolve(request.result)))).close();
    },
    JSON.parse(read("web/tests/stored/class-2.json")),
  );
  await follow(page, "#teach");
  assert.equal(await page.getByLabel("Title").inputValue(), "Week 3");
  await shows(page, "Opens with week.zip");
  const classFile = await created(page, inProject("web/tests/stored/class-2.zip"), "old.euclid");
  const wanted = {
    Ann: "100 sure",
    Bob: "90 decided",
    Cyd: " look",
    Dee: "100 sure",
    Eve: "40 sure",
    Fay: "0 decided",
    "late work": " decided",
  };
  assert.deepEqual(await marksOn(page), wanted);
  assert.equal(await page.getByLabel("Seed").inputValue(), SEED);
  assert.equal(await page.getByText("Opens with week.zip").count(), 0);
  const elsewhere = await asFile("#teach");
  assert.deepEqual(await graded(elsewhere, classFile), wanted);
  await press(elsewhere, "Bob");
  await elsewhere.locator(".feedback").getByText('No prompts, "please".').waitFor();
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

test("the draft outlasts Back, a reload and a second tab, and its seed blocks nothing", async () => {
  const page = await asFile("#teach");
  const [title, seed] = [page.getByLabel("Title"), page.getByLabel("Seed")];
  await title.fill("First");
  await follow(page, "#learn");
  await page.getByRole("link", { name: "Teach" }).click();
  await title.fill("Second");
  await page.getByLabel("Purpose").selectOption("assessment");
  await page.goBack();
  await page.goBack();
  await page.waitForURL(/#teach\?title=Second/);
  assert.equal(await seed.inputValue(), "");
  const saved = readFileSync(
    await downloaded(page, "p2.toml", () => press(page, "Save problem.toml")),
    "utf8",
  );
  await page.reload();
  assert.deepEqual(
    [await title.inputValue(), await seed.inputValue(), await page.getByLabel("Purpose").inputValue()],
    ["Second", /^seed = (\d+)$/m.exec(saved)[1], "assessment"],
  );
  await answer(page, "dismiss", () => follow(page, "#teach?title=Linked"));

  const second = await asFile("#teach", page);
  assert.deepEqual(
    [await second.getByLabel("Title").inputValue(), await second.getByLabel("Seed").inputValue()],
    ["Second", ""],
  );
  for (const name of ["Save problem.toml", "Save a copy to hand out"])
    assert.ok(await second.getByRole("button", { name }).isEnabled());
  await second.getByLabel("Time limit").fill("3");
  await page.locator(".statement").getByText("Time limit: 3 s").waitFor();
  assert.ok(saved.includes(`seed = ${await seed.inputValue()}\n`));
  await answer(page, "dismiss", () => openFile(page, "problem.toml", "title = 'Other'"));
  await answer(page, "dismiss", () => press(page, "New problem"));
  assert.equal(await title.inputValue(), "Second");
});
