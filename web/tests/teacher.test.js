// A teacher's problem: from its file or the address, to a link and a copy for the class.

import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { pathToFileURL } from "node:url";
import { AxeBuilder } from "@axe-core/playwright";
import { check, follow, launch, openFile, outcome, press, program, read, shows } from "./browser.js";

const { open, close } = await launch();
const folder = mkdtempSync(join(tmpdir(), "euclid-page-"));
after(() => (rmSync(folder, { recursive: true }), close()));

const SEED = "918273645546";
const TITLE = "두 수 </script><img src=x>";
const PROBLEM = `\ufefftitle = "${TITLE}"\r
words = ["Alice", "Bob"]\r
max-number = 1_000_000_000\r
seed = ${SEED}\r
[[subtask]]\r
max-number = 100\r
points = 40\r
[[subtask]]\r
points = 60\r
`;
const USUAL = read("examples/submission.py");
const SOLUTION = USUAL.replace("A wins", "Alice").replace("B wins", "Bob");
const ROUGH = `for line in open(0):
    a, b = sorted(map(int, line.split()))
    if a: print("Alice" if a == b or b / a > 1.618 else "Bob")
`;

async function copyOf(page, name) {
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    press(page, "Save a copy to hand out"),
  ]);
  const path = join(folder, name);
  await download.saveAs(path);
  return {
    base: pathToFileURL(path).href,
    text: readFileSync(path, "utf8"),
    name: download.suggestedFilename(),
  };
}

/** Runs a program on each input that the page gives, and pastes what it prints. A crash leaves that box empty. */
async function pasteFor(page, source) {
  for (const [index, input] of (await page.locator(".short pre").allInnerTexts()).entries()) {
    const { stdout, status } = spawnSync("python3", ["-c", source], { input });
    await page
      .getByLabel("Paste what it printed")
      .nth(index)
      .fill(status ? "" : `\n${stdout}`);
  }
  await press(page, "Check");
  return outcome(page);
}

test("a problem file becomes a link and a copy, which hold neither seed nor solutions", async () => {
  const teachers = await open("#check");
  await openFile(teachers, "problem.toml", PROBLEM);
  await shows(teachers, TITLE);
  const link = await teachers.locator("details pre").innerText();
  const copy = await copyOf(teachers, "class.html");
  const solution = JSON.stringify(USUAL).slice(1, 80);
  assert.deepEqual(
    [link.includes(SEED), copy.text.includes(SEED), copy.text.includes(solution)],
    [false, false, false],
  );
  await teachers.getByLabel("Include the lesson's solutions").check();
  assert.ok((await copyOf(teachers, "with-solutions.html")).text.includes(solution));

  for (const base of [link, copy.base]) {
    const page = await open("", { base });
    await shows(page, TITLE);
    assert.equal((await check(page, "python", SOLUTION)).verdict, "accepted");
    assert.equal((await check(page, "python", USUAL)).verdict, "wrong-answer");
    assert.match((await check(page, "python", ROUGH)).text, /40 of 100/);
    assert.equal(await page.locator("img[src]").count(), 0);
    assert.deepEqual((await new AxeBuilder({ page }).analyze()).violations, []);
    await page.close();
  }
  const page = await open("#learn/8", { base: copy.base });
  assert.equal(await page.locator("pre").count(), 0);
  await page.getByRole("link", { name: "Solve" }).click();
  await press(page, "Use the sample");
  await shows(page, /Alice\s+Bob/);
  assert.deepEqual([...page.errors, ...page.requests], []);
});

test("keys in the address, and mistakes in them or in a file", async () => {
  const page = await open("#solve?words=Alice&words=Bob&max-number=1000&misere=true");
  await page.getByLabel("Input").fill("1 1\n");
  await press(page, "Solve");
  assert.equal(await page.locator("main pre").innerText(), "Bob\n");

  const faulty = await open("#check?max_number=5");
  await shows(faulty, /max_number/);
  assert.equal(await faulty.getByRole("button", { name: "Check" }).count(), 0);
  await faulty.getByLabel("Problem").selectOption("poj-2348");
  await faulty.getByLabel("Program").waitFor();
  await openFile(faulty, "problem.toml", "title = 'x'\nwords = 3\n");
  await shows(faulty, /problem\.toml: line 2/);
});

test("the form shows a mistake at its field, and saves the file that it opens", async () => {
  const page = await open("#teach");
  await openFile(page, "problem.toml", PROBLEM);
  await shows(page, TITLE);
  await page.getByLabel("Your story").fill("Two <b>friends</b>.\n\nThey play.");
  await page.locator(".statement p").getByText("Two <b>friends</b>.").waitFor();
  for (const [label, wrong, right] of [
    ["Time limit", "soon", "1.5"],
    ["1: numbers up to", "10^10", "50"],
  ]) {
    await page.getByLabel(label).fill(wrong);
    assert.equal(
      await page.locator("[aria-invalid=true]").getAttribute("id"),
      await page.getByLabel(label).getAttribute("id"),
    );
    await page.getByLabel(label).fill(right);
  }
  assert.deepEqual((await new AxeBuilder({ page }).analyze()).violations, []);
  const [download] = await Promise.all([page.waitForEvent("download"), press(page, "Save problem.toml")]);
  const saved = readFileSync(await download.path(), "utf8");
  for (const part of [`seed = ${SEED}`, "time-limit = 1.5", "max-number = 50\npoints = 40", "They play."])
    assert.ok(saved.includes(part), part);
  const again = await open("#teach");
  await openFile(again, "problem.toml", saved);
  await again.waitForURL(/They/);
  await again.reload();
  assert.deepEqual([again.url().includes(SEED), await again.getByLabel("Seed").inputValue()], [false, SEED]);
  assert.equal(new URL(again.url()).hash, new URL(page.url()).hash);
});

test("a copy for assessment gives the verdict and the game, in any language, and nothing else", async () => {
  const teachers = await open(
    "#teach?title=Week+3:+a/b&words=Alice&words=Bob&language=cpp&subtask=40:100&subtask=60",
  );
  await teachers.getByLabel("Purpose").selectOption("assessment");
  await shows(teachers, "determined student");
  const copy = await copyOf(teachers, "exam.html");
  assert.equal(copy.name, "Week 3  a b (assessment).html");
  const page = await open("#solve", { base: copy.base });
  assert.deepEqual(await page.locator("header nav a").allInnerTexts(), ["Check"]);

  assert.doesNotMatch(await page.locator(".statement").innerText(), /best play/);
  const pasted = await pasteFor(page, ROUGH);
  const run = await check(
    page,
    "python",
    read("tests/programs/lines/no_return.py").replace("A wins", "Alice").replace("B wins", "Bob"),
  );
  assert.match(pasted.text, /Score on this input: 40 of 100[^]*322 521/);
  assert.match(run.text, /Wrong answer[^]*5 3/);
  for (const { text } of [pasted, run]) assert.doesNotMatch(text, /mistake|One change|Best play|See why/);
});

test("a teacher's problem follows a student to the other views", async () => {
  const page = await open("#check?words=Alice&words=Bob");
  await follow(page, "#learn/8");
  await page.getByRole("link", { name: "write your own" }).click();
  await page.locator(".statement").getByText("Alice").first().waitFor();
  await page.getByRole("link", { name: "Solve" }).click();
  await press(page, "Use the sample");
  await shows(page, /Alice\s+Bob/);
});

test("pasted output earns each subtask on an input within its own limits", async () => {
  const page = await open(
    "#check?words=Alice&words=Bob&language=other&subtask=40:100:120&subtask=60&form-deduction=25",
  );
  const small = `games = open(0).readlines()\nassert len(games) <= 121 and max(map(int, " ".join(games).split())) <= 100\n${ROUGH.replace("open(0)", "games")}`;
  assert.match((await pasteFor(page, small)).text, /40 of 100[^]*not checked/);
  assert.match((await pasteFor(page, SOLUTION.replace("Alice", "ALICE"))).text, /75 of 100/);

  await follow(
    page,
    "#check?judge=kattis-blockgame2&words=Alice&words=Bob&language=other&subtask=40:100&subtask=60",
  );
  for (const index of [0, 1]) {
    const saver = page.getByRole("button", { name: "Save the inputs" }).nth(index);
    const [download] = await Promise.all([page.waitForEvent("download"), saver.click()]);
    const cwd = join(folder, `inputs-${index}`);
    execFileSync("python3", ["-m", "zipfile", "-e", await download.path(), cwd]);
    writeFileSync(
      join(cwd, "main"),
      `#!/bin/sh\nawk '{ a = $1 < $2 ? $1 : $2; b = $1 + $2 - a; printf(a == b || b / a > 1.618 ? "Alice" : "Bob") }'`,
      { mode: 0o755 },
    );
    execFileSync("sh", ["-c", (await page.getByText("for f in").first().innerText()).split("\n")[0]], {
      cwd,
    });
    await page
      .getByLabel("Paste what it printed")
      .nth(index)
      .fill(readFileSync(join(cwd, "output.txt"), "utf8"));
  }
  await press(page, "Check");
  assert.match((await outcome(page)).text, /40 of 100/);
});

test("a right answer is not refused for its code page, or for a space that cannot be seen", async () => {
  const page = await open("#check?words=%EC%8A%B9&words=Bob%C2%A0wins&language=other");
  assert.equal(
    (await pasteFor(page, SOLUTION.replace("Alice", "승").replace("Bob", "Bob wins"))).verdict,
    "accepted",
  );
  const output = await page.getByLabel("Paste what it printed").inputValue();
  await openFile(page, "output.txt", Buffer.from(output.replaceAll("승", "\xbd\xc2"), "latin1"));
  await page.locator("[data-verdict]").waitFor({ state: "detached" });
  await page.waitForFunction(() => document.querySelector("textarea").value.includes("\ufffd"));
  await press(page, "Check");
  assert.match((await outcome(page)).text, /No verdict: the output was not saved as UTF-8/);
});

test("a practice copy of a misère problem teaches no classic rule, and its story still says who wins", async () => {
  const teachers = await open("#teach?misere=true&statement=Two+friends+play.");
  const page = await open("#learn", { base: (await copyOf(teachers, "misere.html")).base });
  assert.deepEqual(await page.locator("header nav a").allInnerTexts(), ["Check", "Play", "Map", "Solve"]);
  assert.match(await page.locator(".statement").innerText(), /Two friends play[^]*makes a number 0 loses/);
  await page.getByRole("link", { name: "Play" }).click();
  assert.equal(await page.getByLabel("Rules").inputValue(), "classic-misere");
});

test("a link to a misère problem warns in the lesson, and is played by its own rules", async () => {
  const page = await open("#check?misere=true");
  await page.getByRole("link", { name: "Learn" }).click();
  await shows(page, "different rules (classic-misere)");
  await page.getByRole("link", { name: "Play", exact: true }).click();
  assert.equal(await page.getByLabel("Rules").inputValue(), "classic-misere");
  assert.equal(await page.getByText("different rules").count(), 0);
});

test("a paste belongs to its problem and its box, and what a web page adds to it costs nothing", async () => {
  const page = await open("#check?language=other&subtask=40:100&subtask=60");
  const boxes = page.getByLabel("Paste what it printed");
  assert.equal((await pasteFor(page, USUAL.replaceAll(" wins", "\u00a0wins"))).verdict, "accepted");
  const whole = await boxes.nth(1).inputValue();
  for (const [text, advice] of [
    [whole.split("\n").slice(0, 9).join("\n"), /Box 2 \(numbers up to 2147483647\)\. No verdict/],
    [`${whole}\n=== Code Execution Successful ===`, /Box 2[^]*delete it here and check again/],
    [`${whole.trimEnd()}...Program finished`, /Box 2[^]*"\.\.\.Program finished"/],
  ]) {
    await boxes.nth(1).fill(text);
    await press(page, "Check");
    assert.match((await outcome(page)).text, advice);
  }
  await follow(page, "#check?language=other&subtask=40:50&subtask=60");
  assert.deepEqual([await boxes.first().inputValue(), await boxes.nth(1).inputValue()], ["", ""]);
});

test("a new line in the editor starts from the current line's own whitespace", async () => {
  const page = await open("#check");
  for (const [start, keys, wanted] of [
    ["def f():\n  if x:\n    y()\n  z()", ["Tab", "Enter"], "    z()\n    !"],
    ["# note:\nif x:\n# margin\n\ty()\n\tif y:", ["Enter"], "\tif y:\n\t\t!"],
    ["for a in b:  # all", ["Enter"], "# all\n    !"],
  ]) {
    await page.getByLabel("Program").press("ControlOrMeta+a");
    await page.keyboard.insertText(start);
    for (const key of [...keys, "!"]) await page.keyboard.press(key);
    assert.ok((await program(page)).endsWith(wanted), JSON.stringify(await program(page)));
  }
});

test("a problem that makes no sense is not taken in silence, and its form fits a phone", async () => {
  const page = await open("#teach?subtask=0:100&subtask=60:1000", { viewport: { width: 360, height: 700 } });
  await page.getByLabel("Largest number").fill("1 000 000 000");
  await shows(page, "No subtask reaches the largest number, 1000000000");
  await shows(page, "Subtask 1 is worth 0 points");
  await press(page, "Add a subtask");
  await shows(page, "Total: 60 points");
  assert.equal(await page.locator("[aria-invalid=true]").count(), 0);
  await page.getByLabel("2: numbers up to").fill("0");
  await shows(page, "expected a whole number from 1 to 1000000000");
  const widths = await page
    .locator(".subtask input, .keys input")
    .evaluateAll((all) => all.map((input) => input.offsetWidth));
  assert.ok(Math.min(...widths) > 110, `${widths}`);

  await follow(page, "#map?show=values");
  await page.getByLabel("First number").fill("100");
  await page.getByLabel("Second number").fill("70");
  await press(page, "Go there");
  await page.waitForURL(/#map\/94\/64\/12\?/);
});
