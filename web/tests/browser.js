// Chromium, and the built page in a folder of a plain static host.

import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { fileURLToPath, URL } from "node:url";
import { chromium } from "playwright-core";
import sirv from "sirv";

export const inProject = (path) => fileURLToPath(new URL(`../../${path}`, import.meta.url));
export const AS_FILE = new URL("../dist/index.html", import.meta.url).href;
export const AS_ONE_FILE = new URL("../dist/euclid.html", import.meta.url).href;
export const EUCLID = process.env.EUCLID ?? inProject("target/release/euclid");
const FOLDER = "/some/folder";

export async function serve() {
  const answer = sirv(inProject("web/dist"), { dev: true });
  /** Every path that the host was asked for, by a page or by a worker. */
  const asked = [];
  const server = createServer((request, response) => {
    asked.push(request.url);
    request.url = request.url.startsWith(FOLDER) ? request.url.slice(FOLDER.length) : "/missing";
    answer(request, response);
  }).listen(0, "127.0.0.1");
  await once(server, "listening");
  const host = `http://127.0.0.1:${server.address().port}${FOLDER}/`;
  return { host, asked, server };
}

export async function launch() {
  const { host, asked, server } = await serve();
  const browser = await chromium.launch({
    executablePath: process.env.CHROMIUM ?? execFileSync("which", ["chromium"], { encoding: "utf8" }).trim(),
    args: [
      "--disable-gpu",
      "--disable-quic",
      "--disable-background-networking",
      "--disable-component-update",
    ],
  });

  /** `beside` is a page whose browser it shares. The page collects its errors in `errors`, and what it asks the network for in `requests`. */
  async function open(address, { base = host, beside, ...options } = {}) {
    const context = beside?.context() ?? (await browser.newContext({ locale: "en-US", ...options }));
    const page = Object.assign(await context.newPage(), { errors: [], requests: [] });
    page.setDefaultTimeout(Number(process.env.PATIENCE ?? 120) * 1000);
    page.on("pageerror", (error) => page.errors.push(error.message));
    context.on("request", (request) => /^http/.test(request.url()) && page.requests.push(request.url()));
    await page.goto(base + address);
    await page.waitForSelector("main h2");
    return page;
  }
  return { host, asked, open, close: () => (server.close(), browser.close()) };
}

/** Goes to an address of the open page. `page.goto` would return before the view is shown. */
export function follow(page, address) {
  return page.evaluate(async (address) => {
    if (location.hash === address) return;
    const shown = new Promise((resolve) => addEventListener("hashchange", resolve, { once: true }));
    location.hash = address;
    await shown;
  }, address);
}

export const press = (page, name) => page.getByRole("button", { name, exact: true }).click();

export const shows = (page, words) => page.locator("main").getByText(words).first().waitFor();
export const read = (path) => readFileSync(inProject(path), "utf8");

export function openFile(page, name, content) {
  const file = { name, mimeType: "text/plain", buffer: Buffer.from(content) };
  return page.locator("[type=file]").first().setInputFiles(file);
}

/** The editor draws only the lines in sight, so the whole text is read from where it is kept. */
export const program = (page) => page.evaluate(() => sessionStorage.getItem("euclid.v1.source"));

/** The verdict and the mistake of a program, or "no-verdict", and the whole text shown. */
export async function check(page, language, source) {
  await page.getByLabel("Language").selectOption(language);
  await page.getByLabel("Program").press("ControlOrMeta+a");
  await page.keyboard.insertText(source);
  await press(page, "Check");
  return outcome(page);
}

export async function outcome(page) {
  await page.waitForSelector("[role=status] .remark");
  const text = await page.locator("main [role=status]").innerText();
  const report = page.locator("[data-verdict]");
  const verdict = (await report.count()) ? await report.getAttribute("data-verdict") : "no-verdict";
  const place =
    /^Line (\d+) of the program/m.exec(text) ??
    /^Next step: one change on lines? (\d+)/m.exec(text) ??
    /^Likely mistake: prompt[^]*?^These lines print text that is not an answer[^|]*^(\d+) \|/m.exec(text);
  const line = Number(place?.[1]) || null;
  return { verdict, line, mistake: /Likely mistake: ([a-z-]+)/.exec(text)?.[1] ?? null, text };
}
