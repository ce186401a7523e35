// The Check view, against the command.

import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { after, test } from "node:test";
import { AxeBuilder } from "@axe-core/playwright";
import { AS_FILE, check, EUCLID, inProject, launch, outcome, press } from "./browser.js";

const { host, open, close } = await launch();
after(close);

const read = (path) => readFileSync(inProject(path), "utf8");

for (const [language, extension, folders] of [
  ["javascript", ".js", ["", "class/", "styles/"]],
  ["python", ".py", ["", "kinds/", "styles/"]],
]) {
  test(`${language}: the page and the command agree`, async () => {
    const page = await open("#check");
    const misses = [];
    for (const folder of folders.map((name) => `tests/programs/${name}`)) {
      for (const name of readdirSync(inProject(folder))) {
        if (!name.endsWith(extension)) continue;
        const command = JSON.parse(spawnSync(EUCLID, ["check", "--json", inProject(folder + name)]).stdout);
        const { verdict, mistake, text } = await check(page, language, read(folder + name));
        // A recursion without end fills the page's smaller stack before its time is up.
        const isEndless = name === "default_sort.js" && verdict === "runtime-error";
        if ((verdict !== command.verdict && !isEndless) || mistake !== command.likely_mistake) {
          misses.push(`${name}: the command says ${command.verdict}, ${command.likely_mistake}; ${text}`);
        }
        if (folder.endsWith("styles/")) assert.equal(command.verdict, "accepted", name);
      }
    }
    assert.deepEqual(misses, []);
    assert.ok(page.requests.every((url) => url.startsWith(host)));
    assert.equal(
      page.requests.some((url) => url.includes("pyodide")),
      language === "python",
    );
    await page.close();
  });
}

test("an endless loop or a flood ends, and the next check works", async () => {
  const page = await open("#check");
  for (const [language, source, verdict] of [
    ["javascript", "for (;;);", "time-limit"],
    ["javascript", "for (;;) console.log('A wins'.repeat(999));", "output-limit"],
    ["javascript", "let (", "compile-error"],
    ["javascript", "require('child_process')", "no-verdict"],
    ["python", "while True: pass", "time-limit"],
    ["python", "while True: print('A wins' * 999)", "output-limit"],
    ["python", "sum(range(10 ** 12))", "time-limit"],
    ["python", read("examples/submission.py"), "accepted"],
  ]) {
    assert.equal((await check(page, language, source)).verdict, verdict, source);
  }
  await page.close();
});

test("a program's text stays text, outlasts a reload, and its report is accessible", async () => {
  const [page, source] = [await open("#check"), "console.log('<img src=x>')"];
  assert.match((await check(page, "javascript", source)).text, /<img src=x>/);
  assert.equal(await page.locator("img").count(), 0);
  assert.deepEqual((await new AxeBuilder({ page }).analyze()).violations, []);
  await page.getByRole("link", { name: "Map" }).click();
  await page.getByRole("link", { name: "Check" }).click();
  await page.reload();
  assert.equal(await page.getByLabel("Program").inputValue(), source);
  assert.equal(await page.getByLabel("Language").inputValue(), "javascript");
});

test("from a file: JavaScript runs, and Python is offered the pasted check", async () => {
  const page = await open("#check", { base: AS_FILE });
  assert.equal((await check(page, "javascript", read("tests/programs/right.js"))).verdict, "accepted");
  await page.getByLabel("Language").selectOption("python");
  await press(page, "Check by pasting the output");
  const input = await page.locator("pre").innerText();
  for (const [program, verdict, mistake] of [
    ["step_parity.py", "wrong-answer", "step-parity"],
    ["submission.py", "accepted", null],
  ]) {
    const printed = execFileSync("python3", [inProject(`examples/${program}`)], { input, encoding: "utf8" });
    await page.getByLabel("Paste what it printed").fill(printed);
    await press(page, "Check");
    const found = await outcome(page);
    assert.deepEqual([found.verdict, found.mistake], [verdict, mistake]);
  }
});
