// Measures the built page, and prints the table of docs/performance.md.

import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { AS_ONE_FILE, inProject, launch, openFile, press, read, shows } from "./browser.js";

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

for (const name of ["submission.py", "step_parity.py"]) {
  const time = await median(3, async () => {
    const page = await open("#check", { base: AS_ONE_FILE });
    await openFile(page, name, read(`examples/${name}`));
    await shows(page, "is ready");
    const start = performance.now();
    await press(page, "Check");
    await page.waitForSelector("[data-verdict]");
    const time = performance.now() - start;
    await page.close();
    return time;
  });
  row(`a verdict on \`${name}\`, from the click, once Python is ready`, `${(time / 1000).toFixed(1)} s`);
}
await close();
