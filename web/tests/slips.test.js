// What a new user does by accident, or in an order that we did not plan. A test for each kind.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { check, follow, launch, openFile, outcome, press, program, read, shows } from "./browser.js";

const { open, close } = await launch();
after(close);

const PHONE = { viewport: { width: 390, height: 664 }, hasTouch: true, isMobile: true };
const AN_HOUR = 3_600_000;
const RIGHT = read("tests/programs/right.js");
const hash = (page) => new URL(page.url()).hash;
const gone = (page, selector) => page.locator(selector).waitFor({ state: "detached" });
const visit = (page, name) => page.getByRole("link", { name, exact: true }).click();

async function middleOf(locator) {
  await locator.scrollIntoViewIfNeeded();
  const { x, y, width, height } = await locator.boundingBox();
  return [x + width / 2, y + height / 2];
}
const buttonAt = (page, name) => middleOf(page.getByRole("button", { name, exact: true }));

async function cellAt(page, a, b) {
  const { x, y, width } = await page.getByRole("application").boundingBox();
  return [x + (width * (a - 0.5)) / 24, y + width - (width * (b - 0.5)) / 24];
}

test("a result goes with its input", async () => {
  const page = await open("#check");
  await check(page, "javascript", RIGHT);
  await page.getByLabel("Program").press("x");
  await page.locator("[data-verdict][data-old]").getByText("before your change").waitFor();
  await check(page, "javascript", RIGHT);
  await openFile(page, "other.js", "1");
  await gone(page, "[data-verdict]");

  await visit(page, "Solve");
  for (const change of [
    () => page.getByLabel("Problem").selectOption("poj-2348"),
    () => page.getByLabel("Input").press("1"),
  ]) {
    await press(page, "Use the sample");
    await shows(page, "Answers:");
    await change();
    await gone(page, "main pre");
  }

  await visit(page, "Explain");
  await page.getByLabel("First number").fill("x");
  await press(page, "Explain");
  await gone(page, ".verdict");
});

test("no move is played that nobody chose", async () => {
  const phone = await open("#map?rules=classic-misere", PHONE);
  for (const cell of [
    [4, 14],
    [4, 10],
    [4, 6],
  ]) {
    await follow(phone, "#map?rules=classic-misere");
    await phone.touchscreen.tap(...(await cellAt(phone, ...cell)));
    await shows(phone, `(${cell.join(", ")})`);
    await phone.waitForTimeout(400);
    assert.equal(hash(phone), `#play/${cell.join("/")}?rules=classic-misere`);
  }

  const page = await open("#play/89/55");
  await page.mouse.dblclick(...(await middleOf(page.locator(".square"))), { delay: 60 });
  assert.equal(hash(page), "#play/89/55?moves=1");
});

test("controls stay under the pointer", async () => {
  for (const options of [{}, PHONE]) {
    const page = await open("#explain/165580141/102334155", options);
    const next = await buttonAt(page, "Next");
    for (let click = 0; click < 6; click++) await page.mouse.click(...next);
    await shows(page, "6 / ");

    await follow(page, "#play/25/7?moves=3.1");
    await shows(page, "The solver wins.");
    const undo = await buttonAt(page, "Undo");
    for (const left of [/moves=3$/, /25\/7$/]) {
      await page.mouse.click(...undo);
      await page.waitForURL(left);
    }
    await press(page, "New game");
    const { y, height } = await page.locator(".squares").boundingBox();
    assert.ok(y >= 0 && y + height <= page.viewportSize().height, `the board is at ${y}`);
  }
});

test("a click that comes before the browser has caught up acts on what the last one left", async () => {
  const clickAtOnce = (page, labels) =>
    page.evaluate((labels) => {
      for (const label of labels) {
        const buttons = [...document.querySelectorAll("main button")];
        buttons.find((button) => button.textContent === label).click();
      }
    }, labels);
  for (const [address, labels, wanted] of [
    ["#play/25/7?moves=3.1", ["Undo", "Undo"], "#play/25/7"],
    ["#play/25/7", ["×3", "×1"], "#play/25/7?moves=3.1"],
    ["#map/500/500/100", ["Reset", "Zoom out"], "#map/1/1/48"],
  ]) {
    const page = await open(address);
    await clickAtOnce(page, labels);
    assert.equal(hash(page), wanted);
  }
});

test("spaces around a number, and full-width digits, are taken as they are meant", async () => {
  const page = await open("#explain");
  await page.getByLabel("First number").fill(" 34 ");
  await page.getByLabel("Second number").fill("１２\u3000");
  await press(page, "Explain");
  await shows(page, "A wins (34, 12)");
  await follow(page, "#play/25/7");
  await page.getByLabel("Type a multiple").fill("２ ");
  await press(page, "Take");
  await page.waitForURL(/moves=2$/);
});

test("no work is dropped", async () => {
  const page = await open("#check");
  await openFile(page, "sol.txt", "print(1)");
  await shows(page, "sol.txt is plain text");
  assert.equal(await program(page), "print(1)");
  assert.equal(await page.getByRole("button", { name: "Try a wrong program" }).count(), 0);
  await openFile(page, "sol.docx", "PK");
  await shows(page, "cannot open sol.docx");
  assert.equal(await program(page), "print(1)");

  await visit(page, "Play");
  await page.getByLabel("First number").fill("987");
  await visit(page, "Learn");
  await visit(page, "Play");
  assert.equal(await page.getByLabel("First number").inputValue(), "987");

  await follow(page, "#learn/7");
  await press(page, "b / a > 1.618");
  await visit(page, "한국어");
  await shows(page, "아닙니다.");
});

test("the address keeps up with a long drag", async () => {
  const page = await open("#explain/165580141/102334155");
  await page.getByRole("slider").evaluate((slider) => {
    for (let step = 0; step <= 502; step++) {
      slider.value = step % 31;
      slider.dispatchEvent(new Event("input"));
    }
  });
  await page.waitForURL(/\?move=6$/);
});

test("the map zooms to where the pointer rested, and the keys move by one cell", async () => {
  const page = await open("#map");
  const [plot, readout] = [page.getByRole("application"), page.locator("main [role=status]")];
  assert.match(await readout.innerText(), /^\(13, 13\)/);
  await plot.press("ArrowLeft");
  assert.match(await readout.innerText(), /^\(12, 13\)/);

  // The clock is held, or on a busy machine the pointer would seem to rest on its way to the button.
  const [cell, zoomIn] = [await cellAt(page, 21, 13), await buttonAt(page, "Zoom in")];
  await page.clock.install({ time: 0 });
  await page.clock.pauseAt(AN_HOUR);
  await page.mouse.move(...cell);
  await page.clock.runFor(400);
  await page.mouse.move(...zoomIn, { steps: 5 });
  await page.clock.resume();
  await press(page, "Zoom in");
  await page.waitForURL(/\/12$/);
  assert.match(await readout.innerText(), /^\(21, 13\)/);
});

test("a setting that is shown is in force", async () => {
  const page = await open("#play/25/7");
  await page.getByLabel("First number").fill("");
  await page.getByLabel("Rules").selectOption("classic-misere");
  await page.waitForURL(/25\/7\?rules=classic-misere$/);
});

test("no text is cut on a phone", async () => {
  const page = await open("#play/2147483647/1", { viewport: { width: 320, height: 640 } });
  const labels = await page.locator("button.square").allInnerTexts();
  assert.equal(new Set(labels).size, 6);
  const long = `${"9".repeat(300)}/${"1234567".repeat(20)}`;
  for (const address of [
    "play/2147483647/1?rules=m-euclid-misere",
    "check?language=other",
    "map",
    `explain/${long}`,
  ]) {
    await follow(page, `#${address}`);
    const cut = await page.evaluate(() => {
      const isCut = (element) => {
        if (element.tagName !== "SELECT") return element.scrollWidth > element.clientWidth + 1;
        const whole = element.cloneNode(true);
        whole.style.cssText = "position: absolute; width: auto";
        element.after(whole);
        const width = whole.offsetWidth;
        whole.remove();
        return width > element.offsetWidth;
      };
      const all = document.querySelectorAll("header nav, header nav a, select, .square, html");
      return [...all].filter(isCut).map((element) => element.outerHTML.slice(0, 60));
    });
    assert.deepEqual(cut, [], address);
  }
});

test("the teaching says what it shows", async () => {
  const page = await open(`#explain/${"9".repeat(300)}/7`);
  await shows(page, "stands for n digits left out");
  await shows(page, "0 / ");
  await follow(page, "#explain/165580141/102334155");
  await shows(page, "only the test in integers can decide");
  await follow(page, "#learn/6");
  const [slider, dot] = [page.getByRole("slider"), page.locator("circle")];
  const [x] = await middleOf(dot);
  await page.mouse.click(x + 60, (await middleOf(slider))[1]);
  assert.ok(Math.abs((await middleOf(dot))[0] - (x + 60)) < 2);
});

test("the editor breaks no program", async () => {
  const page = await open("#check");
  const editor = page.getByLabel("Program");
  await openFile(page, "a.py", "if 1:\n\tif 2:");
  await shows(page, "if 2:");
  await editor.press("ControlOrMeta+End");
  await editor.press("Enter");
  assert.equal(await program(page), "if 1:\n\tif 2:\n\t\t");
  await openFile(page, "b.py", "x\u00a0=\u30001\u200b");
  await shows(page, "replaced or removed");
  assert.equal(await program(page), "x = 1");
});

test("a right answer is not refused", async () => {
  const page = await open("#check");
  const awaits = `const lines = (await import("readline")).createInterface({ input: process.stdin });
for await (const line of lines) {
  const [a, b] = line.split(" ").map(BigInt).sort((x, y) => (x < y ? -1 : 1));
  if (a) console.log(a == b || b * (b - a) > a * a ? "A wins" : "B wins");
}`;
  assert.equal((await check(page, "javascript", awaits)).verdict, "accepted");
  await follow(page, "#explain");
  await page.getByLabel("First number").fill("1,000");
  await press(page, "Explain");
  await page.waitForURL(/#explain\/1000\//);
});

test("a report is in sight, with the points first and the repair behind a click", async () => {
  const page = await open("#check?subtask=40:100&subtask=60", PHONE);
  await openFile(page, "a.py", read("tests/programs/lines/no_return.py"));
  await shows(page, "def wins");
  await press(page, "Check");
  const { y } = await page.locator("main [role=status]").boundingBox();
  assert.ok(y < PHONE.viewport.height, `the progress is at ${y}`);
  const { text, line } = await outcome(page);
  assert.match(text, /^\W*Wrong answer\. On \(5, 3\).*\n+Score: 0 of 100/);
  assert.deepEqual([line, text.includes("+ 4 |")], [4, false]);
  await page.getByText("Show the change").click();
  await shows(page, "+ 4 |     return not wins");
});

test("the screen agrees with the state", async () => {
  const page = await open("#solve");
  await page.getByLabel("Input").fill("1 1");
  await openFile(page, "long.in", "3 2\n".repeat(60_000));
  await shows(page, "Answers: 60,000");
  assert.equal(await page.getByLabel("Input").inputValue(), "");

  await follow(page, "#play/25/7");
  await page.getByLabel("First number").fill("987");
  await page.locator(".square").first().click();
  assert.equal(await page.getByLabel("First number").inputValue(), "25");
  await page.getByLabel("Rules").selectOption("grossman");
  await shows(page, "has restarted");

  await follow(page, "#learn/1");
  await page.locator(".square").first().click();
  const moves = await page.locator(".log").innerText();
  await page.reload();
  assert.equal(await page.locator(".log").innerText(), moves);
});

test("C++ under Python gets a hint", async () => {
  const page = await open("#check");
  assert.match(
    (await check(page, "python", read("examples/submission.cpp"))).text,
    /not in the selected language/,
  );
  await press(page, "Check by pasting the output");
  await shows(page, "Paste what it printed");
});

test("on a phone no number is broken, and the pictures can be read", async () => {
  const page = await open("#play/123456789012345678901234567890/76543210987654321098765432109", PHONE);
  const height = (selector) =>
    page
      .locator(selector)
      .first()
      .evaluate((element) => element.clientHeight / parseFloat(getComputedStyle(element).lineHeight));
  assert.ok(
    (await height(".length")) < 1.5 && (await height(".height")) < 1.5 && (await height(".position")) < 2.5,
  );
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), PHONE.viewport.width);
  await follow(page, "#map");
  await page.getByLabel("Show").selectOption("values");
  assert.match(await page.locator(".across").innerText(), /\b12$/);
  await follow(page, "#check");
  await check(page, "python", read("examples/wrong/step_parity.py"));
  await page.getByText("Details", { exact: true }).click();
  assert.ok((await page.locator(".trace .tiling").boundingBox()).width > 300);
});

test("a control that is drawn anew keeps the keyboard", async () => {
  const page = await open("#learn/5");
  const isInTheView = () =>
    page.evaluate(() => document.querySelector("main").contains(document.activeElement));
  for (const address of [
    "#learn/1",
    "#learn/3",
    "#learn/4",
    "#learn/5",
    "#play/89/55",
    "#explain/34/12",
    "#teach",
  ]) {
    await follow(page, address);
    for (let index = 0; index < 4; index++) {
      const control = page
        .locator("main button:enabled:visible")
        .filter({ hasNotText: /Open|Save/ })
        .nth(index);
      if (!(await control.count())) break;
      await control.press("Enter");
      assert.ok(await isInTheView(), `${address}, button ${index}`);
    }
  }
});

test("the editor indents as the program does, and an old trace marks no line of a new text", async () => {
  const page = await open("#check");
  await page.getByLabel("Program").click();
  await page.keyboard.insertText("def f(a):\n  if a:  # why");
  for (const keys of ["Enter", "return 1", "Enter", "x = 2", "Tab", "Shift+Tab", "Shift+Tab"])
    await page.keyboard[/^[ETS]/.test(keys) ? "press" : "type"](keys);
  assert.equal(await program(page), "def f(a):\n  if a:  # why\n    return 1\n  x = 2");

  await check(page, "python", read("examples/wrong/step_parity.py"));
  await page.getByLabel("Program").press("ControlOrMeta+Home");
  await page.keyboard.insertText("# new\n");
  await page.getByText("Details", { exact: true }).click();
  await page.getByRole("slider").press("ArrowRight");
  assert.equal(await page.locator(".marked-line").count(), 0);

  assert.match((await check(page, "python", read("tests/programs/right.js"))).text, /looks like JavaScript/);
  await press(page, "Choose JavaScript");
  await press(page, "Check");
  assert.equal((await outcome(page)).verdict, "accepted");
});
