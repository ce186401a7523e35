// A class that is graded in the page: the command's scores or a review, autosaved as they come.

import assert from "node:assert/strict";
import { mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";
import { AxeBuilder } from "@axe-core/playwright";
import { AS_ONE_FILE, EUCLID, launch, press, read, shows } from "./browser.js";
import {
  ADDRESS,
  COARSE,
  created,
  decide,
  downloaded,
  downloadMarks,
  drop,
  folder,
  FRAME,
  graded,
  hasMark,
  JS_FRAME,
  JS_RULE,
  marksByCommand,
  marksOn,
  RIGHT,
  RULE,
  run,
  settled,
  zipOf,
} from "./classes.js";

const { open, close } = await launch();
after(close);

const PROMPTS = RIGHT.replace("input()", "input('? ')");
const file = (name, text) => (writeFileSync(join(folder, name), text), join(folder, name));

test("each score is the command's or needs review, whoever was graded before", async () => {
  const zip = zipOf("mixed", {
    "a.py": "while True: pass",
    "b.py": "x = []\nwhile True: x.append(bytes(10 ** 7))",
    "c.py": `import builtins, sys\n${RIGHT}builtins.sorted = sys.stdout = None\nsys.modules.get("harness", sys).run = None`,
    "d.js": "const all = []; for (;;) all.push(new Array(1e6).fill(1));",
    "e.py": RIGHT,
    "f/main.py": `from parts.rules import wins\n${FRAME}`,
    "f/parts/rules.py": RULE,
    "g/main.js": `const fs = require("fs"), { wins } = require("./lib/rules");\n${JS_FRAME}`,
    "g/lib/rules.js": `exports.wins = ${JS_RULE};`,
    "h/main.mjs": `import fs from "fs";\nimport { wins } from "./rules.mjs";\n${JS_FRAME}`,
    "h/rules.mjs": `export const wins = ${JS_RULE};`,
    "i.ipynb": JSON.stringify({ cells: ["!ls", COARSE].map((source) => ({ cell_type: "code", source })) }),
    "j.py": RIGHT.replace("a == b or ", ""),
    "k.cpp": read("examples/submission.cpp"),
  });
  const page = await open(ADDRESS, { base: AS_ONE_FILE });
  const [marks, wanted] = [await graded(page, zip), marksByCommand("mixed.zip")];
  for (const name of ["a", "b", "d", "k"]) wanted[name] = " look";
  assert.deepEqual(marks, wanted);
  assert.deepEqual([marks.e, marks.i, marks.j], ["100 sure", "40 sure", "0 sure"]);
  await press(page, "k");
  await shows(page, "euclid regrade");
  await page.locator(".pane .source").getByText("#include").first().waitFor();
  assert.deepEqual((await new AxeBuilder({ page }).analyze()).violations, []);
  assert.deepEqual([...page.errors, ...page.requests], []);
});

test("marks outlast a stop and a closed tab, and a passing failure is not kept", async () => {
  const zip = zipOf(
    "long",
    Object.fromEntries(["a", "b", "c", "d", "e", "f"].map((name) => [`${name}.py`, `${RIGHT}# ${name}`])),
  );
  const first = await open(ADDRESS);
  const classFile = await downloaded(first, "long.euclid", () =>
    first.getByLabel("Class").setInputFiles(zip),
  );
  await first.locator("[data-student]").first().waitFor();
  await press(first, "Stop");
  await shows(first, /Graded: [1-5] of 6/);
  await shows(first, /Not graded yet: [1-5]/);
  assert.equal(await first.getByText("Need review: 0").count(), 0);
  await settled(first);
  const kept = await marksOn(first);
  await first.close();

  // With no Python, only the marks that were kept can be shown.
  const second = await open("#teach", { beside: first });

  await second.route("**/python.js*", (route) => route.abort());
  const sure = Object.entries(await graded(second, classFile)).filter(([, mark]) => mark === "100 sure");
  assert.deepEqual(Object.fromEntries(sure), kept);
  await second.unroute("**/python.js*");
  await second.reload();
  await settled(second);
  assert.deepEqual(Object.values(await marksOn(second)), Array(6).fill("100 sure"));
});

test("a program that crashed the tab is not run again", async () => {
  const zip = zipOf("crash", { "a.js": "for (;;);", "b.py": RIGHT });
  const first = await open(ADDRESS, { base: AS_ONE_FILE });
  await first.getByLabel("Class").setInputFiles(zip);
  const running = await (
    await first.waitForFunction(() => localStorage.getItem("euclid.v2.running"))
  ).jsonValue();
  await first.goto("about:blank");
  const second = await open(ADDRESS, { base: AS_ONE_FILE, beside: first });
  // A tab that is left clears the note, and one that crashes leaves it.
  assert.equal(await second.evaluate(() => localStorage.getItem("euclid.v2.running")), null);
  await second.evaluate((note) => localStorage.setItem("euclid.v2.running", note), running);
  assert.deepEqual(await graded(second, zip), { a: " look", b: "100 sure" });
  await shows(second, "the tab crashed");
});

test("a teacher's week ends in a class file that the command regrades to the same gradebook", async () => {
  const zip = zipOf("week", {
    "Ann.py": RIGHT,
    "Bob.py": PROMPTS,
    "Cyd.pdf": "%PDF",
    "Eve/a.py": COARSE,
    "Eve/b.py": RIGHT,
    "Gus.pdf": "%PDF",
  });
  const names = ["Ann", "Bob", "Cyd", "Dee", "Eve", "Fay", "Gus"];
  const roster = file("roster.csv", `Nr,Wer\n${names.map((name, at) => `${1001 + at},${name}\n`).join("")}`);
  const page = await open(ADDRESS, { base: AS_ONE_FILE });
  await created(page, zip, "first.euclid");
  rmSync(zip);
  assert.deepEqual(Object.keys(await marksOn(page)), ["Bob", "Cyd", "Eve", "Gus", "Ann"]);
  await page.locator("[data-saved=saved]").waitFor();

  await page.locator(".pane").getByText("input('? ')").first().waitFor();
  await page.getByLabel("Your score").fill("101");
  await page.keyboard.press("Enter");
  await shows(page, "not between 0 and 100");
  await page.getByLabel("Your score").fill("90");
  await page.keyboard.press("Tab");
  await page.keyboard.type("No <b>prompts</b>.");
  await page.keyboard.press("Enter");
  await page.locator(".pane h3").getByText("Cyd").waitFor();
  await page.keyboard.type("5");
  await page.keyboard.press("Enter");
  await page.getByLabel("Which program counts").selectOption({ label: "a.py: 40" });
  await hasMark(page, "Eve", "40", "sure");
  await page.getByLabel("Your score").press("Enter");
  await page.locator(".pane h3").getByText("Gus").waitFor();
  await page.locator("[data-saved=autosaved]").waitFor();

  await page.getByLabel("Roster").setInputFiles(roster);
  await page.getByLabel("Heading of the ids").fill("Nr");
  await page.getByLabel("Heading of the names").fill("Wer");
  await page.keyboard.press("Enter");
  await shows(page, "Students on roster.csv: 7");
  await graded(page, file("late work.py", PROMPTS + "# late"));
  await shows(page, "Submissions added: 1");
  await press(page, "late work");
  await page.getByLabel("Owner", { exact: true }).pressSequentially("Dee");
  await page.getByLabel("Together with").selectOption("Fay (1006)");
  await hasMark(page, "Dee", "", "missing");
  await press(page, "Assign");
  await hasMark(page, "Fay", "0", "look");
  await press(page, "Fay");
  await page.locator(".pane h3").getByText("Fay").waitFor();
  await page.keyboard.press("Enter");
  await hasMark(page, "Fay", "0", "decided");

  await page.getByLabel("Title").fill("Week 3");
  await press(page, "Grade again");
  await page.getByText("different problem").first().waitFor({ state: "detached" });
  await decide(page, "Ann", "", "Typed before the language was switched.");
  await page.getByRole("link", { name: "한국어" }).click();
  await shows(page, "8건 중 8건");
  await page.getByRole("link", { name: "English" }).click();
  await settled(page);

  assert.deepEqual(await marksOn(page), {
    Bob: "90 decided",
    Cyd: "5 decided",
    Dee: "0 look",
    Fay: "0 decided",
    Gus: " look",
    Ann: "100 sure",
    Eve: "40 sure",
    "late work": " decided",
  });
  assert.deepEqual(
    page.workers().filter((worker) => worker.url().startsWith("data:")),
    [],
  );
  assert.deepEqual((await new AxeBuilder({ page }).analyze()).violations, []);
  const ofThePage = await downloadMarks(page, "page");
  assert.match(ofThePage("feedback/Bob_1002.html"), /No &lt;b&gt;prompts[^]*input\(/);
  assert.match(ofThePage("feedback/Ann_1001.html"), /Typed before the language/);
  mkdirSync(join(folder, "command"));
  await downloaded(page, "command/Week 3.euclid", () => press(page, "Save the class file"));
  await page.locator("[data-saved=saved]").waitFor();
  run(EUCLID, "regrade", "command");
  assert.equal(ofThePage("gradebook.csv"), readFileSync(join(folder, "command/gradebook.csv"), "utf8"));

  const edited = file("marks.csv", ofThePage("marks.csv").replace(",decided,90,", ",decided,80,"));
  await page.locator(".review [type=file]").setInputFiles(edited);
  await hasMark(page, "Bob", "80", "decided");
  await drop(page, join(folder, "page/gradebook.csv"));
  await shows(page, "so it was not used");
  await drop(page, join(folder, "page.zip"));
  await shows(page, "with the newer changes");
  await settled(page);
  assert.deepEqual([(await marksOn(page)).Bob, Object.keys(await marksOn(page)).length], ["80 decided", 8]);
  assert.deepEqual(page.errors, []);
});

test("a class from the command opens with its C++ results and its table's edits", async () => {
  zipOf("native", { "Ann.cpp": read("examples/submission.cpp"), "Bob.py": COARSE });
  run(EUCLID, "grade", "native.zip", "--problem", "p.toml", "--out", "hw");
  file("hw/marks.csv", readFileSync(join(folder, "hw/marks.csv"), "utf8").replace(/(Bob.*,sure,)/, "$145"));
  const page = await open("#teach", { base: AS_ONE_FILE });
  await drop(page, join(folder, "hw"));
  await hasMark(page, "Bob", "45", "decided");
  await settled(page);
  assert.deepEqual(await marksOn(page), { Bob: "45 decided", Ann: "100 sure" });
  assert.equal(await page.getByLabel("Seed").inputValue(), "7");
});

test("each drop says what it did and can be undone, and the wrong class is not merged", async () => {
  const pdfs = (text) => Object.fromEntries(["Kim", "Lee", "Ma"].map((name) => [`${name}.pdf`, name + text]));
  const [one, next] = [zipOf("one", pdfs("1")), zipOf("next", pdfs("2"))];
  const page = await open(ADDRESS, { base: AS_ONE_FILE });
  await page.getByLabel("Roster").setInputFiles(file("names.csv", "name\nKim\nLee\nMa\nNo\n"));
  const first = await created(page, one, "one.euclid");
  await decide(page, "Lee", "30");
  await drop(page, file("Lee.pdf", "again"), file("No.pdf", "late"));
  await shows(page, "Submissions added: 2. Students whose submissions changed: 1.");
  await hasMark(page, "Lee", "", "look");
  await press(page, "Undo");
  await hasMark(page, "Lee", "30", "decided");
  await hasMark(page, "No", "", "missing");

  await drop(page, file("other.csv", "name\nOh\nPak\n"));
  await shows(page, "would drop 4 of the 4 students");
  await press(page, "Cancel");
  await drop(page, next);
  await press(page, "Add to this class");
  await hasMark(page, "Lee", "", "look");
  await press(page, "Undo");
  await hasMark(page, "Lee", "30", "decided");
  await drop(page, next);
  await downloaded(page, "next.euclid", () => press(page, "Start a new class"));
  await shows(page, "drop its class file first");
  await settled(page);
  assert.deepEqual(await marksOn(page), { Kim: " look", Lee: " look", Ma: " look" });
  await drop(page, file("cut.euclid", readFileSync(first).subarray(0, 99)));
  await shows(page, "cut.euclid: this is not a class file");
  assert.equal((await graded(page, first)).Lee, "30 decided");
  assert.deepEqual(page.errors, []);
});
