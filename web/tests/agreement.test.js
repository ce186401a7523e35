// The page and the command give the same verdict, name and line for every program that we have.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { basename, dirname } from "node:path";
import { after, test } from "node:test";
import {
  AS_ONE_FILE,
  EUCLID,
  inProject,
  launch,
  openFile,
  outcome,
  press,
  program,
  read,
} from "./browser.js";

const { host, open, close } = await launch();
after(close);

const filesIn = (folder) =>
  readdirSync(inProject(folder), { recursive: true }).map((name) => `${folder}/${name}`);
const files = ["tests/programs", "examples"].flatMap(filesIn);
/** This one is a helper, and no program. */
const HELPER = /shadowed.numbers\.py$/;
const programs = files.filter((path) => /\.(py|[cm]?js)$/.test(path) && !HELPER.test(path));

/** Where the page differs from the command: its verdict, mistake and line, as in expected.tsv. */
const EXCEPTIONS = {
  // A browser's stack is small.
  "tests/programs/kinds/recursion_per_game.js": ["no-verdict", "", ""],
  // It prints for ever, so the speed of the machine decides which limit it meets first.
  "tests/programs/styles/printing_loop.py": ["output-limit|time-limit", "", "2"],
  // The editor makes its odd spaces ordinary ones.
  "tests/programs/faults/no_break_spaces.py": ["accepted", "", ""],
};

/** The command's own tests hold it to these rows, so it need not be run on them again. */
const expected = new Map();
for (const table of files.filter((path) => basename(path) === "expected.tsv")) {
  for (const row of read(table).trimEnd().split("\n").slice(1)) {
    const [file, judge, verdict, mistake = "", , , line = ""] = row.split("\t");
    if (judge === "baekjoon-4342") expected.set(`${dirname(table)}/${file}`, [verdict, mistake, line]);
  }
}

function byCommand(path) {
  const { stdout } = spawnSync(EUCLID, ["check", "--json", inProject(path)]);
  const { verdict, likely_mistake, location } = JSON.parse(stdout);
  return [verdict, likely_mistake ?? "", `${location?.line ?? ""}`];
}

async function disagreements(base, paths) {
  const [page, found] = [await open("#check", { base }), []];
  for (const path of paths.filter((path) => path.includes(process.env.ONLY ?? ""))) {
    const wanted = EXCEPTIONS[path] ?? expected.get(path) ?? byCommand(path);
    expected.set(path, wanted);
    const before = await program(page);
    await openFile(page, basename(path), readFileSync(inProject(path)));
    await page.waitForFunction((text) => sessionStorage.getItem("euclid.v1.source") !== text, before);
    await page.waitForURL(path.endsWith(".py") ? /python/ : /javascript/);
    await press(page, "Check");
    const { verdict, mistake, line, text } = await outcome(page);
    const got = [verdict, mistake ?? "", `${line ?? ""}`];
    if (!got.every((cell, index) => wanted[index].split("|").includes(cell)))
      found.push(`${path}: not ${wanted}, but ${got}: ${text.slice(0, 80)}`);
  }
  assert.deepEqual(page.errors, []);
  await page.close();
  return found;
}

/** These programs try the page's own runtimes: their input and output, crashes, limits and lines. */
const ABOUT_THE_RUNTIMES = /\/(styles|kinds|lines)\//;
/** The others differ in their rule for the winner, which one engine judges. CI runs a sample of them. */
const ONE_IN = Number(process.env.ONE_IN ?? 1);
/** Chooses the sample. CI derives it from the commit. */
const SAMPLE = Number(process.env.SAMPLE ?? 0);

test("the programs, from one file", async () => {
  const others = programs.filter((path) => !ABOUT_THE_RUNTIMES.test(path)).sort();
  const chosen = [
    ...programs.filter((path) => ABOUT_THE_RUNTIMES.test(path)),
    ...others.filter((_, index) => index % ONE_IN === SAMPLE % ONE_IN),
  ];
  assert.deepEqual(await disagreements(AS_ONE_FILE, chosen), []);
});

// A host changes only how a runtime is loaded, so a few programs in each language are enough.
test("both languages, from a host", async () => {
  const few = programs.filter((path) => /^examples|programs\/right\.js$|\.mjs$/.test(path));
  assert.deepEqual(await disagreements(host, few), []);
});
