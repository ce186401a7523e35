// The Check view: what a program can and cannot do, and what the reader is shown.

import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { after, test } from "node:test";
import { AxeBuilder } from "@axe-core/playwright";
import {
  AS_FILE,
  check,
  follow,
  inProject,
  launch,
  openFile,
  outcome,
  press,
  program,
  read,
  shows,
} from "./browser.js";

const { host, asked, open, close } = await launch();
after(close);

const RIGHT = { python: read("examples/submission.py"), javascript: read("tests/programs/right.js") };

async function verdicts(page, language, rows) {
  for (const [source, verdict] of rows) {
    const found = await check(page, language, source);
    assert.equal(found.verdict, verdict, `${source}\n${found.text}`);
    if (verdict === "no-verdict") assert.match(found.text, /a browser does not have|a browser allows/);
  }
}

test("Python: nothing of one run reaches the next", async () => {
  const page = await open("#check", { base: AS_FILE });
  await shows(page, /Python 3\.\d+\.\d+ is ready/);
  const leavesTraces = `import builtins, math, os, sys
assert not hasattr(math, "seen") and not os.path.exists("log") and "X" not in os.environ
assert builtins.min(1, 2) == 1 and sys.getrecursionlimit() == 1000
${RIGHT.python}
math.seen, os.environ["X"], builtins.min = 1, "1", max
open("log", "w").write("x")
sys.setrecursionlimit(5000)
`;
  await verdicts(page, "python", [
    ["while True: print('A wins' * 999)", "output-limit"],
    [leavesTraces, "accepted"],
    ["while True:\n  try:\n    while True: pass\n  except: pass", "time-limit"],
    ["x = []\nwhile True: x.append(bytes(10 ** 7))", "memory-limit"],
    ["open('/lib/mine.py', 'w')", "runtime-error"],
    ["sum(range(10 ** 12))", "time-limit"],
    [RIGHT.python, "accepted"],
  ]);
  assert.match((await outcome(page)).text, /Python 3\.\d+\.\d+/);
  await page.close();
});

test("Python: a program that is stopped is not said to recur", async () => {
  const page = await open("#check");
  const { verdict, text } = await check(page, "python", "while True: pass");
  assert.deepEqual([verdict, text.includes("RecursionError")], ["time-limit", false], text);
  await page.close();
});

test("Python: what the page lacks gets no verdict, even where the program hides it", async () => {
  const page = await open("#check");
  const recursive = "import sys\nsys.setrecursionlimit(10 ** 6)\nf = lambda n: n and sum(map(f, [n - 1]))";
  await verdicts(page, "python", [
    [`try: len(range(2 ** 40))\nexcept: exit()\n${RIGHT.python}`, "no-verdict"],
    [`import numpy\n${RIGHT.python}`, "no-verdict"],
    [`import ctypes\n${RIGHT.python}`, "no-verdict"],
    ["import queue, threading\nthreading.Thread(target=queue.Queue().get).start()", "no-verdict"],
    [`${recursive}\nf(10 ** 5)\n${RIGHT.python}`, "no-verdict"],
    ["import js", "runtime-error"],
    [
      `import functools, sys\nsys.setrecursionlimit(10 ** 6)\nf = functools.cache(lambda n: n and f(n - 1))\nf(5000)\n${RIGHT.python}`,
      "accepted",
    ],
  ]);
  await page.close();
});

test("JavaScript: limits, lines, and what the page lacks", async () => {
  const page = await open("#check");
  // Text takes long enough to encode that a busy machine could meet the time limit first.
  const flood = "const bytes = Buffer.alloc(9 << 20); for (;;) try { process.stdout.write(bytes) } catch {}";
  await verdicts(page, "javascript", [
    ["for (;;);", "time-limit"],
    [flood, "output-limit"],
    ["require('child_process')", "no-verdict"],
    ["import { watch } from 'node:fs'", "no-verdict"],
    ["crypto.subtle", "no-verdict"],
    [`(function fill(n) { if (n) fill(n - 1) })(1e5);\n${RIGHT.javascript}`, "no-verdict"],
    ["console.log(name)", "runtime-error"],
    ["process.exitCode = 3", "runtime-error"],
    [`if (globalThis.seen) throw 1; globalThis.seen = 1;\n${RIGHT.javascript}`, "accepted"],
  ]);
  for (const [source, verdict] of [
    ["let a;\nlet (;\nlet b;", "compile-error"],
    ["import fs from 'fs';\nlet (;\nlet b;", "compile-error"],
    ["let a;\na.b;\n", "runtime-error"],
    ["import fs from 'fs';\nsetTimeout(() => fs.readFileSync('input.txt'));\n", "runtime-error"],
  ]) {
    const found = await check(page, "javascript", source);
    assert.deepEqual([found.verdict, found.line], [verdict, 2], found.text);
    assert.equal(await page.locator(".marked-line").innerText(), source.split("\n")[1]);
  }
  await page.close();
});

test("a program reaches no address and no storage", async () => {
  const page = await open("#check");
  const target = JSON.stringify(`${host}reached`);
  const attempts = {
    request: `const x = new XMLHttpRequest(); x.open("POST", ${target}, false); x.send();`,
    script: `await (0, eval)("imp" + 'ort(${target})');`,
    events: `await new Promise((yes, no) => Object.assign(new EventSource(${target}), { onopen: yes, onerror: no }));`,
    storage: `indexedDB.open("x");`,
  };
  const tried = Object.entries(attempts).map(
    ([name, code]) => `try { ${code} console.log("${name}") } catch {}`,
  );
  const { text } = await check(
    page,
    "javascript",
    `const alive = setInterval(() => {}, 9);\n${tried.join("\n")}\nconsole.log("none of them"); clearInterval(alive)`,
  );
  assert.match(text, /it prints "none of them"/);
  assert.deepEqual(
    asked.filter((path) => path.includes("reached")),
    [],
  );
  await page.close();
});

test("a Python that cannot load says so, and a later try works", async () => {
  const page = await open("#learn");
  await page.route("**/python.js*", (route) => route.abort());
  await page.getByRole("link", { name: "Check" }).click();
  await shows(page, /python\.js could not be loaded/);
  const { verdict, text } = await check(page, "python", RIGHT.python);
  assert.deepEqual([verdict, /euclid\.html/.test(text)], ["no-verdict", true]);
  await page.unroute("**/python.js*");
  await press(page, "Check");
  await page.waitForSelector("[data-verdict=accepted]");
  await page.close();
});

test("the editor: no-break spaces, undo, and a trace to step through", async () => {
  const [page, source] = [await open("#check"), read("examples/wrong/step_parity.py")];
  assert.equal(
    (await check(page, "python", source.replaceAll("    ", "\u00a0".repeat(4)))).mistake,
    "step-parity",
  );
  await shows(page, "replaced or removed");
  assert.equal(await program(page), source);
  await page.getByText("Details", { exact: true }).click();
  const steps = await page.locator(".steps li").count();
  for (let step = 1; step < steps; step++) {
    await press(page, "Next");
    const code = await page.locator(".steps [aria-current=step] code").innerText();
    assert.equal((await page.locator(".marked-line").innerText()).trim(), code.replace(/^\d+ \| /, ""));
  }
  assert.equal(await page.locator(".trace .tiling").count(), 1);
  assert.deepEqual((await new AxeBuilder({ page }).analyze()).violations, []);
  await openFile(page, "other.py", "pass");
  await shows(page, "pass");
  await page.getByLabel("Program").press("ControlOrMeta+z");
  assert.equal(await program(page), source);
  await page.close();
});

test("the tests that are kept from one check to the next follow the problem", async () => {
  const page = await open("#check?max-number=100&max-games=50");
  const onlySmall = `for line in open(0):
    a, b = sorted(map(int, line.split()))
    assert b <= 100
    if a:
        print("A wins" if a == b or b * (b - a) > a * a else "B wins")`;
  await verdicts(page, "python", [[onlySmall, "accepted"]]);
  await follow(page, "#check?max-number=1000&max-games=50");
  await verdicts(page, "python", [[onlySmall, "runtime-error"]]);
  await page.close();
});

test("a program's text stays text, and outlasts a reload", async () => {
  const [page, source] = [await open("#check"), "console.log('<img src=x>')"];
  assert.match((await check(page, "javascript", source)).text, /<img src=x>/);
  assert.equal(await page.locator("img[src]").count(), 0);
  await page.getByRole("link", { name: "Map" }).click();
  await page.getByRole("link", { name: "Check" }).click();
  await page.reload();
  assert.equal(await page.getByLabel("Program").innerText(), source);
  assert.equal(await page.getByLabel("Language").inputValue(), "javascript");
  await page.close();
});

test("a pasted output is judged only when it is whole", async () => {
  const page = await open("#check?language=other", { base: AS_FILE });
  await page.getByText("How to run a program").click();
  await shows(page, "< input.txt > output.txt");
  const input = await page.locator(".short pre").innerText();
  const printedBy = (name) =>
    execFileSync("python3", [inProject(`examples/${name}`)], { input, encoding: "utf8" });
  const right = printedBy("submission.py");
  const count = right.split("\n").length - 1;
  for (const [printed, verdict, words] of [
    [printedBy("wrong/step_parity.py"), "wrong-answer", "step-parity"],
    [right, "accepted", "Every answer"],
    [right.slice(0, 146 * "A wins\n".length + 3), "no-verdict", `146 of ${count} answers`],
    [right.slice(20 * "A wins\n".length), "no-verdict", `${count - 20} of ${count} answers`],
    [`${right}\nProcess finished with exit code 0`, "no-verdict", "Process finished"],
    [input + right, "no-verdict", "lines of the input"],
  ]) {
    await page.getByLabel("Paste what it printed").fill(printed);
    assert.equal(await page.locator("[role=status] .remark").count(), 0);
    await press(page, "Check");
    const found = await outcome(page);
    assert.deepEqual([found.verdict, found.text.includes(words)], [verdict, true], found.text);
  }
  await page.close();
});

test("a wrong idea gets its rule, a picture and a step of the lesson, run here or pasted", async () => {
  const page = await open("#check");
  const found = await check(page, "python", read("tests/programs/ideas/own_strategy.py"));
  assert.match(found.text, /The rule for choices decides \(12, 5\)/);
  await page.getByText("Details", { exact: true }).click();
  await shows(page, "breaks this rule: 1548, starting with (12, 5)");
  assert.equal(await page.locator(".answers svg").count(), 1);
  assert.equal(
    await page.getByRole("link", { name: "Step 4 of the lesson" }).first().getAttribute("href"),
    "#learn/4",
  );

  await page.getByLabel("Language").selectOption("other");
  const input = await page.locator(".short pre").innerText();
  for (const [name, game] of [
    ["own_strategy.py", "12 5"],
    ["no_stop.py", "8 3"],
    ["joined_key.py", "121 1"],
  ]) {
    const { stdout } = spawnSync("python3", [inProject(`tests/programs/ideas/${name}`)], {
      input,
      encoding: "utf8",
    });
    await page.getByLabel("Paste what it printed").fill(stdout);
    await press(page, "Check");
    const { verdict, text } = await outcome(page);
    assert.deepEqual([verdict, text.includes(`\n${game}\n`)], ["wrong-answer", true], text);
    assert.equal(/The rule for \w+ decides|Likely mistake/.test(text), name !== "joined_key.py", text);
  }
  await page.close();
});
