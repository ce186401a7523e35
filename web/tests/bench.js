// Measures the built page, and prints the table of docs/performance.md.

import { execFileSync, execSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { AS_ONE_FILE, EUCLID, inProject, launch, openFile, press, read, shows } from "./browser.js";

const PROPORTIONAL_MEMORY =
  "for id in $(pgrep chromium); do cat /proc/$id/smaps_rollup; done 2>/dev/null | awk '/^Pss:/ { sum += $2 } END { print sum }'";

const { open, close } = await launch();
const row = (name, figure) => console.log(`| ${name} | ${figure} |`);

async function median(rounds, measure) {
  const times = [];
  for (let round = 0; round < rounds; round++) times.push(await measure(round));
  return Math.round(times.sort((a, b) => a - b)[rounds >> 1]);
}

/** From a change of address to the end of the next layout. A canvas is made to finish its drawing. */
function timeAddress(address) {
  history.replaceState(null, "", address);
  const start = performance.now();
  dispatchEvent(new Event("hashchange"));
  document.querySelector("canvas")?.getContext("2d").getImageData(0, 0, 1, 1);
  document.body.getBoundingClientRect();
  return performance.now() - start;
}

row("the page", "figure");
console.log("|---|---|");
row(
  "`index.html`, gzipped",
  `${Math.round(gzipSync(readFileSync(inProject("web/dist/index.html"))).length / 1000)} KB`,
);
row("`euclid.html`", `${(readFileSync(inProject("web/dist/euclid.html")).length / 1e6).toFixed(1)} MB`);

for (const [name, words] of [
  ["usable", "Program"],
  ["Python ready", "is ready"],
]) {
  const time = await median(5, async () => {
    const page = await open("#check", { base: AS_ONE_FILE });
    await shows(page, words);
    const time = await page.evaluate(() => performance.now());
    await page.close();
    return time;
  });
  row(`\`euclid.html\` from a file, ${name}`, `${(time / 1000).toFixed(1)} s`);
}

const page = await open("");
for (const [name, address] of [
  ["a move", (round) => `#play/1000003/${700 + round}?moves=1`],
  ["a map frame, winners to a million", (round) => `#map/${round + 1}/1/1000000`],
  ["a map frame, Grundy values to a million", (round) => `#map/${round + 1}/1/1000000?show=values`],
]) {
  row(name, `${await median(21, (round) => page.evaluate(timeAddress, address(round)))} ms`);
}

const number = () => 1 + Math.floor(Math.random() * (2 ** 31 - 1));
const buffer = Buffer.from(Array.from({ length: 1e6 }, () => `${number()} ${number()}\n`).join(""));
await page.close();

let longestPause = 0;
const solving = await median(5, async () => {
  const page = await open("#solve");
  await page.evaluate(() => {
    const [pauses, status] = [[0], document.querySelector("[role=status]")];
    window.result = new Promise((resolve) => {
      const onChange = () => {
        const start = performance.now();
        let last = start;
        setInterval(() => {
          pauses.push(-last + (last = performance.now()));
          if (status.textContent.includes("1,000,000")) resolve([last - start, Math.max(...pauses)]);
        }, 5);
      };
      addEventListener("change", onChange, true);
    });
  });
  await page.locator("[type=file]").setInputFiles({ name: "games.in", mimeType: "text/plain", buffer });
  const [time, pause] = await page.evaluate(() => window.result);
  longestPause = Math.max(longestPause, pause);
  await page.close();
  return time;
});
row("a million games", `${solving} ms; the page pauses for at most ${Math.round(longestPause)} ms`);

for (const name of [
  "examples/submission.py",
  "examples/wrong/step_parity.py",
  "tests/programs/lines/no_return.py",
]) {
  const time = await median(5, async () => {
    const page = await open("#check", { base: AS_ONE_FILE });
    await openFile(page, "main.py", read(name));
    await shows(page, "is ready");
    const start = performance.now();
    await press(page, "Check");
    await page.waitForFunction(() => document.querySelector("[data-verdict]"));
    const time = performance.now() - start;
    await page.close();
    return time;
  });
  row(
    `a verdict on \`${name.split("/").at(-1)}\`, from the click, once Python is ready`,
    `${(time / 1000).toFixed(1)} s`,
  );
}
const folder = mkdtempSync(join(tmpdir(), "euclid-bench-"));
/** Of Chromium's processes together. Memory that they share counts once. */
const mebibytes = () => Number(execSync(PROPORTIONAL_MEMORY, { encoding: "utf8" })) / 1024;
for (const count of process.env.STUDENTS?.split(" ").map(Number) ?? [30, 300]) {
  for (let number = 0; number < count; number++) {
    const own = join(folder, `${count}`, `Student ${number}_${number}_assignsubmission_file`);
    mkdirSync(own, { recursive: true });
    writeFileSync(
      join(own, "main.py"),
      `${read(`examples/${number % 2 ? "wrong/step_parity" : "submission"}.py`)}# ${number}\n`,
    );
  }
  execSync(`python3 -m zipfile -c ${count}.zip ${count}`, { cwd: folder });
  let start = performance.now();
  execFileSync(EUCLID, ["grade", `${count}.zip`, "--out", `${count}-marked`], { cwd: folder });
  const command = (performance.now() - start) / 1000;
  const page = await open("#teach?seed=4342", { base: AS_ONE_FILE });
  let most = 0;
  const watch = setInterval(() => (most = Math.max(most, mebibytes())), 3000);
  start = performance.now();
  const download = page.waitForEvent("download");
  await page.getByLabel("Class").setInputFiles(join(folder, `${count}.zip`));
  await (await download).saveAs(join(folder, "class.euclid"));
  // A search for the text would read the whole file several times a second, on the cores being measured.
  const isGraded = (count) => document.querySelector("main").textContent.includes(`Graded: ${count} of`);
  await page.waitForFunction(isGraded, count, { polling: 100, timeout: 3_600_000 });
  const seconds = (performance.now() - start) / 1000;
  clearInterval(watch);
  row(
    `a class of ${count}`,
    `${seconds.toFixed(0)} s, ${(seconds / command).toFixed(1)} times the command's; ${most.toFixed(0)} MiB`,
  );
  await press(page, "New class");
  await page.locator("[data-student]").first().waitFor({ state: "detached" });
  await page.reload();
  start = performance.now();
  await page.getByLabel("Class").setInputFiles(join(folder, "class.euclid"));
  await page.getByText(`Graded: ${count} of`).waitFor();
  const runners = page.workers().filter((worker) => worker.url().startsWith("data:")).length;
  row(
    `the same class, opened again`,
    `${((performance.now() - start) / 1000).toFixed(1)} s; programs run: ${runners}`,
  );
  await page.close();
}
rmSync(folder, { recursive: true });
await close();
