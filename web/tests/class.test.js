// A class that is graded in the page: the command's marks or a look, kept as they come.

import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";
import { AxeBuilder } from "@axe-core/playwright";
import { AS_ONE_FILE, launch, press, read, shows } from "./browser.js";
import {
  ADDRESS,
  answer,
  COARSE,
  decide,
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
  zipOf,
} from "./classes.js";

const { open, close } = await launch();
after(close);

const PROMPTS = RIGHT.replace("input()", "input('? ')");
const file = (name, text) => (writeFileSync(join(folder, name), text), join(folder, name));

test("each mark is the command's or needs a look, whoever was graded before", async () => {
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
  await shows(page, "euclid grade");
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
  await first.getByLabel("Class").setInputFiles(zip);
  await first.locator("[data-student]").first().waitFor();
  await press(first, "Stop");
  await shows(first, /Graded: [1-5] of 6/);
  await shows(first, /Not graded yet: [1-5]/);
  assert.equal(await first.getByText("Nobody needs a look").count(), 0);
  const kept = await marksOn(first);
  await first.close();

  // With no Python, only the marks that were kept can be shown.
  const second = await open("#teach", { beside: first });

  await second.route("**/python.js*", (route) => route.abort());
  const sure = Object.entries(await graded(second, zip)).filter(([, mark]) => mark === "100 sure");
  assert.deepEqual(Object.fromEntries(sure), kept);
  await second.unroute("**/python.js*");
  await second.reload();
  assert.deepEqual(Object.values(await graded(second, zip)), Array(6).fill("100 sure"));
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

test("her week ends in a download that the command gives back unchanged", async () => {
  const zip = zipOf("week", {
    "Ann.py": RIGHT,
    "Bob.py": PROMPTS,
    "Cyd.pdf": "%PDF",
    "Eve/a.py": COARSE,
    "Eve/b.py": RIGHT,
  });
  const roster = file("roster.csv", "Nr,Wer\n1001,Ann\n1002,Bob\n1003,Cyd\n1004,Dee\n1005,Eve\n1006,Fay\n");
  const page = await open(ADDRESS, { base: AS_ONE_FILE });
  assert.deepEqual(Object.keys(await graded(page, zip)), ["Bob", "Cyd", "Eve", "Ann"]);

  await page.locator(".pane").getByText("input('? ')").first().waitFor();
  await page.getByLabel("Your score").fill("101");
  await page.keyboard.press("Enter");
  await shows(page, "no number from 0 to 100");
  await page.getByLabel("Your score").fill("90");
  await page.keyboard.press("Tab");
  await page.keyboard.type("No <b>prompts</b>.");
  await page.keyboard.press("Enter");
  await page.locator(".pane h3").getByText("Cyd").waitFor();
  await page.keyboard.type("5");
  await page.keyboard.press("Enter");
  await page.getByLabel("Which upload counts").selectOption({ label: "a.py: 40" });
  await hasMark(page, "Eve", "40", "sure");

  await page.getByLabel("Roster").setInputFiles(roster);
  await page.getByLabel("Heading of the ids").fill("Nr");
  await page.getByLabel("Heading of the names").fill("Wer");
  await page.keyboard.press("Enter");
  await shows(page, "Students on roster.csv: 6");
  await graded(page, file("late work.py", PROMPTS + "# late"));
  await press(page, "late work");
  await page.getByLabel("Whose work").selectOption("Dee (1004)");
  await page.getByLabel("Together with").selectOption("Fay (1006)");
  await hasMark(page, "Fay", "0", "look");
  await press(page, "Fay");
  await page.locator(".pane h3").getByText("Fay").waitFor();
  await page.keyboard.press("Enter");
  await hasMark(page, "Fay", "0", "decided");

  await page.getByLabel("Title").fill("Week 3");
  await press(page, "Grade again");
  await page.getByText("another problem").first().waitFor({ state: "detached" });
  await press(page, "Ann");
  await page.locator(".pane h3").getByText("Ann").waitFor();
  await page.getByLabel("Your comment").fill("Typed just before a reload.");
  // The page asks only if the comment is not saved yet, so the listener must not outlast the reload.
  const leave = (dialog) => dialog.accept();
  page.on("dialog", leave);
  await page.reload();
  page.off("dialog", leave);

  const decided = {
    Bob: "90 decided",
    Cyd: "5 decided",
    Dee: "0 look",
    Fay: "0 decided",
    Ann: "100 sure",
    Eve: "40 sure",
  };
  assert.deepEqual(await graded(page, zip), { ...decided, "late work": " decided" });
  assert.deepEqual(
    page.workers().filter((worker) => worker.url().startsWith("data:")),
    [],
  );
  assert.deepEqual((await new AxeBuilder({ page }).analyze()).violations, []);
  const ofThePage = await downloadMarks(page, "page");
  const options =
    "--roster|roster.csv|--id-column|Nr|--name-column|Wer|--decisions|page/marks.csv|--out|command";
  marksByCommand("week.zip", "late work.py", ...options.split("|"));
  for (const path of ["gradebook.csv", "marks.csv"])
    assert.equal(ofThePage(path), readFileSync(join(folder, "command", path), "utf8"));
  assert.match(ofThePage("feedback/Bob_1002.html"), /No &lt;b&gt;prompts/);
  assert.match(ofThePage("feedback/Ann_1001.html"), /Typed just before a reload/);

  const edited = file("marks.csv", ofThePage("marks.csv").replace(",decided,100,90,", ",decided,100,80,"));
  await answer(page, "accept", () => page.locator(".review [type=file]").setInputFiles(edited));
  await hasMark(page, "Bob", "80", "decided");
  await press(page, "Remove the roster");
  await shows(page, /Kept, but not in force: Fay/);
  await hasMark(page, "Bob", "80", "decided");
  assert.deepEqual(page.errors, []);
});

test("dropped files and folders join the class, and no decision goes astray", async () => {
  const [one, two] = [
    zipOf("one", { "Kim.pdf": "1", "Lee.pdf": "2" }),
    zipOf("two", { "Kim.pdf": "3", "Ma.pdf": "4" }),
  ];
  const page = await open(ADDRESS, { base: AS_ONE_FILE });
  await drop(page, one, join(folder, "two"));
  await shows(page, "Graded: 4 of 4");
  await decide(page, "Kim (one.zip/one/Kim.pdf)", "10");
  await decide(page, "Kim (two/Kim.pdf)", "20");
  await decide(page, "Lee", "30");
  // The two students named Kim are told apart by the download that each came in.
  const scores = () =>
    page.locator("[data-student]").evaluateAll((rows) =>
      rows
        .map(
          (row) =>
            `${row.querySelector("button").innerText.replace(/ \(.*(one|two|fresh).*/, " $1")}=${row.dataset.score}`,
        )
        .sort()
        .join(),
    );
  assert.equal(await scores(), "Kim one=10,Kim two=20,Lee=30,Ma=");

  const AFTER = "Kim fresh=10,Kim two=20,Lee=,Ma=,No=";
  await graded(page, zipOf("fresh", { "Kim.pdf": "1", "Lee.pdf": "2, again", "No.pdf": "5" }));
  await shows(page, "Graded: 5 of 5");
  assert.equal(await scores(), AFTER);
  await press(page, "Lee");
  await shows(page, "changed since you gave it 30");

  await press(page, "New class");
  await shows(page, "to open it, give one.zip");
  await graded(page, two);
  assert.equal(await scores(), "Kim=,Ma=");
  await press(page, "New class");
  await graded(page, one);
  assert.equal(await scores(), AFTER);
  assert.deepEqual(page.errors, []);
});
