// The page's main jobs in WebKit and Firefox, as a file and from a host.

import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";
import { AS_ONE_FILE, serve } from "./browser.js";
import { COARSE, folder, JS_FRAME, JS_RULE, RIGHT, zipOf } from "./classes.js";
import { start } from "./webdriver.js";

const { host, server } = await serve();
after(() => server.close());

const JAVASCRIPT = `const fs = require("fs"), wins = ${JS_RULE};\n${JS_FRAME}`;
const zip = zipOf("three", { "Ann.py": RIGHT, "Bob.js": JAVASCRIPT, "Cyd.py": COARSE });
const file = (name, content) => (writeFileSync(join(folder, name), content), join(folder, name));

const scores = () =>
  [...document.querySelectorAll("[data-student]")]
    .map(({ dataset }) => `${dataset.student} ${dataset.score} ${dataset.status}`)
    .sort()
    .join();

/** A WebDriver cannot fetch a download, so the page's last one is kept as base 64. */
function keepDownloads() {
  const makeAddress = URL.createObjectURL;
  URL.createObjectURL = (blob) => {
    const reader = new FileReader();
    reader.onload = () => (window.downloaded = reader.result.split(",")[1]);
    reader.readAsDataURL(blob);
    return makeAddress(blob);
  };
}

async function checksAndSolves(browser, base) {
  for (const [name, source, verdict] of [
    ["main.py", COARSE, /Wrong answer/],
    ["main.js", JAVASCRIPT, /Accepted/],
  ]) {
    await browser.open(`${base}?lang=en#check`);
    await browser.type("[type=file]", file(name, source));
    await browser.shows(name === "main.py" ? /1\.618[^]*is ready/ : /BigInt/);
    await browser.press("Check");
    await browser.shows(verdict);
  }
  await browser.open(`${base}?lang=en#solve`);
  await browser.type("[type=file]", file("games.in", "34 12\n15 24\n0 0\n"));
  await browser.shows(/A wins\s+B wins/);
}

async function gradesSavesAndReopens(browser, base) {
  await browser.open(`${base}?lang=en#teach?seed=7&subtask=40:100&subtask=60`);
  await browser.type("[type=file][multiple]", zip);
  await browser.shows(/Graded: 3 of 3/);
  assert.equal(await browser.evaluate(scores), "Ann 100 sure,Bob 100 sure,Cyd 40 sure");
  await browser.evaluate(keepDownloads);
  await browser.type(".pane input", "77");
  await browser.press("Save the class file");
  const saved = file("saved.euclid", Buffer.from(await browser.waitFor(() => window.downloaded), "base64"));
  await browser.type(".pane textarea", "Only in the autosave.");
  await browser.shows(/Your teacher's comment\s+Only in the autosave\./);
  await browser.waitFor(() => document.querySelector("[data-saved=autosaved][data-keeping=kept]") !== null);

  await browser.open(`${base}?lang=en#teach`);
  await browser.type("[type=file][multiple]", saved);
  await browser.shows(/Graded: 3 of 3[^]*Only in the autosave\./);
  assert.equal(await browser.evaluate(scores), "Ann 77 decided,Bob 100 sure,Cyd 40 sure");
}

for (const engine of ["WebKit", "Firefox"]) {
  for (const [place, base] of [
    ["as a file", AS_ONE_FILE],
    ["from a host", host],
  ]) {
    test(`${engine} checks, solves, grades, saves and reopens ${place}`, async () => {
      const browser = await start(engine, folder);
      try {
        await checksAndSolves(browser, base);
        await gradesSavesAndReopens(browser, base);
      } finally {
        await browser.close();
      }
    });
  }
}
