// The page and the command give the same verdict, name and line for every program that we have.

import assert from "node:assert/strict";
import { execFile } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { basename } from "node:path";
import { after, test } from "node:test";
import { AS_ONE_FILE, EUCLID, inProject, launch, openFile, outcome, press, program } from "./browser.js";

const { host, open, close } = await launch();
after(close);

/** This one is a helper, and no program. */
const HELPER = /shadowed.numbers\.py$/;
const paths = ["tests/programs", "examples"].flatMap((folder) =>
  readdirSync(inProject(folder), { recursive: true })
    .filter((name) => /\.(py|[cm]?js)$/.test(name) && !HELPER.test(name))
    .map((name) => inProject(`${folder}/${name}`)),
);

/** A browser's stack is small, so the page may give no verdict on these. */
const DEEP = ["recursion_per_game.js", "deep_recursion.js"];
/** Its recursion never ends. On Node's large stack, time may run out before the stack does. */
const ENDLESS = "class/default_sort.js";
/** It prints for ever, so the speed of the machine decides which limit it meets first. */
const FLOOD = "styles/printing_loop.py";
const LIMITS_OF_A_FLOOD = ["output-limit", "time-limit"];

const byCommand = new Map();
function commandOn(path) {
  const ask = (resolve) =>
    execFile(EUCLID, ["check", "--json", path], (_, json) => resolve(JSON.parse(json)));
  if (!byCommand.has(path)) byCommand.set(path, new Promise(ask));
  return byCommand.get(path);
}

async function disagreements(base) {
  const [page, found] = [await open("#check", { base }), []];
  for (const path of paths.filter((path) => path.includes(process.env.ONLY ?? ""))) {
    const before = await program(page);
    await openFile(page, basename(path), readFileSync(path));
    await page.waitForFunction((text) => sessionStorage.getItem("euclid.v1.source") !== text, before);
    await page.waitForURL(path.endsWith(".py") ? /python/ : /javascript/);
    await press(page, "Check");
    const [command, { verdict, mistake, line, text }] = await Promise.all([commandOn(path), outcome(page)]);
    const wanted = [command.verdict, command.likely_mistake, command.location?.line ?? null];
    if (DEEP.includes(basename(path)) && verdict === "no-verdict") continue;
    if (path.endsWith(ENDLESS)) wanted.splice(0, 3, "runtime-error", command.likely_mistake, 4);
    if (path.endsWith(FLOOD) && [verdict, command.verdict].every((met) => LIMITS_OF_A_FLOOD.includes(met))) {
      wanted[0] = verdict;
    }
    if (`${[verdict, mistake, line]}` !== `${wanted}`)
      found.push(`${path}: not ${wanted}, but ${[verdict, mistake, line]}: ${text.slice(0, 80)}`);
  }
  assert.deepEqual(page.errors, []);
  await page.close();
  return found;
}

test("from a host", async () => assert.deepEqual(await disagreements(host), []));
test("from one file", async () => assert.deepEqual(await disagreements(AS_ONE_FILE), []));
