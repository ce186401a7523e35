// Each view, used as a reader uses it.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFile } from "node:fs/promises";
import { after, test } from "node:test";
import { AxeBuilder } from "@axe-core/playwright";
import { AS_FILE, EUCLID, follow, launch, press, shows } from "./browser.js";

const { host, open, close } = await launch();
after(close);

const text = (page) => page.locator("main").innerText();
const hash = (page) => new URL(page.url()).hash;
const STEPS = [1, 2, 3, 4, 5, 6, 7, 8].map((step) => `learn/${step}`);
const ADDRESSES = [...STEPS, "play/25/7", "explain/34/12", "map", "check", "check?language=other", "solve"];

for (const [language, width, colorScheme] of [
  ["en", 1200, "light"],
  ["ko", 360, "dark"],
]) {
  test(`every view is accessible and fits: ${language}, ${width}, ${colorScheme}`, async () => {
    const page = await open(`?lang=${language}`, { viewport: { width, height: 700 }, colorScheme });
    for (const address of ADDRESSES) {
      await follow(page, `#${address}`);
      for (const answer of await page.locator("fieldset button:first-child").all()) await answer.click();
      const { violations } = await new AxeBuilder({ page }).analyze();
      assert.deepEqual(
        violations.map(({ id, nodes }) => `${address}: ${id}: ${nodes[0].html}`),
        [],
      );
      assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), width, address);
      assert.equal(/[가-힣]/.test(await text(page)), language === "ko", address);
    }
    assert.deepEqual(page.errors, []);
    assert.deepEqual(
      page.requests.filter((url) => !url.startsWith(host)),
      [],
    );
    await page.close();
  });
}

test("the browser's language counts, unless the address names one", async () => {
  const page = await open("#play/9/4", { locale: "ko-KR" });
  await shows(page, "컴퓨터와 대결");
  await page.getByRole("link", { name: "English" }).click();
  await shows(page, "Play against the solver");
  assert.equal(hash(page), "#play/9/4");
});

test("learn: each step can be done", async () => {
  const page = await open("#learn");
  for (let move = 0; move < 2; move++) await page.locator(".square").click();
  await shows(page, "The solver wins.");
  await follow(page, "#learn/3");
  for (let move = 0; move < 3; move++) await page.locator(".square").click();
  await shows(page, "B is the first who can choose");
  await follow(page, "#learn/5");
  for (const answer of ["Winning", "Winning", "Losing", "Winning", "Losing"]) {
    await page.locator("fieldset").last().getByText(answer, { exact: true }).click();
  }
  await shows(page, "B wins (25, 16)");
  await follow(page, "#learn/6");
  await page.getByRole("slider").fill("1618");
  await shows(page, "Below φ");
  await page.getByRole("slider").press("ArrowRight");
  await shows(page, "Above φ");
  await follow(page, "#learn/7");
  await press(page, "b / a > 1.618");
  await shows(page, "Not quite.");
});

test("play: squares, typed moves, hints, undo after the end, Back and reload", async () => {
  const page = await open("#play/25/7");
  await press(page, "Hint");
  await shows(page, /subtract 2 × 7.*first choice/);
  await page.getByLabel("type a multiple").fill("9");
  await press(page, "Take");
  await shows(page, "the largest legal multiple here is 3");
  assert.equal(await page.getByLabel("type a multiple").inputValue(), "9");
  await page.locator(".square").nth(2).click();
  await shows(page, "(4, 3)");
  await page.locator(".square").click();
  await shows(page, "You could have won until your move 1");
  await page.reload();
  await press(page, "Undo");
  await page.waitForURL(/moves=3$/);
  await page.goBack();
  await shows(page, "The solver wins.");

  await follow(page, "#play/25/7");
  await page.getByLabel("You move").selectOption("second");
  await shows(page, "The solver subtracts 2 × 7");
  await page.getByLabel("Rules").selectOption("grossman-misere");
  await press(page, "New game");
  assert.match(hash(page), /^#play\/\d+\/\d+\?rules=grossman-misere&side=second$/);
  assert.deepEqual(page.errors, []);
});

test("explain: any size, and best play step by step", async () => {
  const page = await open("#explain/15/24");
  await shows(page, "B wins (15, 24)");
  await press(page, "Next");
  assert.equal(await page.locator(".tiling .first").count(), 1);
  await page.reload();
  await shows(page, "1 / 4");
  await page.getByLabel("First number").fill("9".repeat(1000));
  await press(page, "Explain");
  await shows(page, "A wins");
  await page.getByLabel("First number").fill("9".repeat(1001));
  await press(page, "Explain");
  assert.match(await page.getByRole("alert").first().innerText(), /1,?000/);
});

test("an address is only text", async () => {
  const page = await open("");
  const markup = encodeURIComponent("<img src=x onerror=alert(1)>");
  for (const address of [`explain/${markup}/3`, `play/%/${markup}`, `play/5/3?moves=${markup}`]) {
    await follow(page, `#${address}`);
    await page.getByRole("alert").filter({ hasText: /./ }).first().waitFor();
    assert.equal(await page.locator("img").count(), 0);
  }
  await follow(page, "#map/-1/x/1e99?rules=x");
  await shows(page, "1,000,000,000");
  assert.deepEqual(page.errors, []);
});

test("map: pan, zoom to a million, and open a cell", async () => {
  const page = await open("#map");
  const plot = page.getByRole("application");
  const { x, y, width } = await plot.boundingBox();
  await page.mouse.move(x + width * 0.75, y + 50);
  await page.mouse.down();
  await page.mouse.move(x + width * 0.25, y + 50, { steps: 4 });
  await page.mouse.up();
  await page.waitForURL(/#map\/13\/1\/24$/);
  await press(page, "Zoom to a million");
  await shows(page, "Only some games");
  await page.getByLabel("First number").fill("832040");
  await page.getByLabel("Second number").fill("514229");
  await press(page, "Go there");
  await shows(page, "(832040, 514229) · B wins · Grundy value 0");
  await plot.press("ArrowRight");
  await plot.press("Enter");
  await shows(page, "A wins (832041, 514229)");
  await follow(page, "#map");
  await plot.click({ position: { x: (width * 4.5) / 24, y: (width * 22.5) / 24 } });
  await shows(page, "A wins (5, 2)");
});

test("solve, from a file: the command's answers, notes and errors", async () => {
  const page = await open("#solve", { base: AS_FILE });
  await page.getByLabel("Input").fill("a,b\n34,12\n15 x\n");
  await press(page, "Solve");
  await shows(page, "Answers: 1");
  assert.match(await text(page), /line 3/);
  await page.reload();
  assert.equal(await page.getByLabel("Input").inputValue(), "a,b\n34,12\n15 x\n");

  const games = Array.from({ length: 30_000 }, (_, index) => `${index + 1} ${20_000 + index}\r\n`);
  const buffer = Buffer.from(`\ufeff${games.join("")}`, "utf16le");
  await page.locator("[type=file]").setInputFiles({ name: "games.in", mimeType: "text/plain", buffer });
  const [download] = await Promise.all([page.waitForEvent("download"), press(page, "Save")]);
  assert.deepEqual(await readFile(await download.path()), execFileSync(EUCLID, { input: buffer }));
});
