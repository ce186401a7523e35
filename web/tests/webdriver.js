// Drives WebKit or Firefox through a WebDriver on this machine.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { setTimeout } from "node:timers/promises";

const ELEMENT = "element-6066-11e4-a52e-4f735466cecf";
const PATIENCE_MILLISECONDS = Number(process.env.PATIENCE ?? 120) * 1000;

const ENGINES = {
  WebKit: {
    command: (port) => ["xvfb-run", "--auto-servernum", "WebKitWebDriver", `--port=${port}`],
    options: () => ({}),
  },
  Firefox: {
    command: (port) => ["geckodriver", "--port", `${port}`, "--websocket-port", "0"],
    options: (downloads) => ({
      "moz:firefoxOptions": {
        args: ["-headless"],
        prefs: { "browser.download.folderList": 2, "browser.download.dir": downloads },
      },
    }),
  },
};

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  server.close();
  return port;
}

/** Calls `attempt` until it returns something. */
async function until(attempt, describe) {
  for (const deadline = Date.now() + PATIENCE_MILLISECONDS; Date.now() < deadline; await setTimeout(100)) {
    const found = await attempt();
    if (found) return found;
  }
  throw new Error(`timed out: ${await describe()}`);
}

/** `downloads` is a folder for the files that the browser saves. */
export async function start(engine, downloads) {
  const [{ command, options }, port] = [ENGINES[engine], await freePort()];
  const [program, ...words] = command(port);
  const env = { ...process.env, HOME: downloads };
  const driver = spawn(program, words, { stdio: "ignore", detached: true, env });
  await once(driver, "spawn");
  let base = `http://127.0.0.1:${port}`;
  async function send(path, body, method = "POST") {
    const headers = { "Content-Type": "application/json" };
    const response = await fetch(base + path, { method, headers, body: body && JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path}: ${value.error}: ${value.message}`);
    return value;
  }
  const stop = () => process.kill(-driver.pid);
  try {
    await until(
      () => send("/status", undefined, "GET").catch(() => undefined),
      () => `${program} did not start`,
    );
    const { sessionId } = await send("/session", { capabilities: { alwaysMatch: options(downloads) } });
    base += `/session/${sessionId}`;
  } catch (error) {
    stop();
    throw error;
  }

  const evaluate = (code, ...args) =>
    send("/execute/sync", { script: `return (${code})(...arguments)`, args });
  const text = () => evaluate(() => document.querySelector("main")?.innerText ?? "");
  const waitFor = (code, ...args) => until(() => evaluate(code, ...args), text);
  return {
    evaluate,
    waitFor,
    async open(address) {
      await send("/url", { url: "about:blank" });
      await send("/url", { url: address });
      await waitFor(() => document.querySelector("main h2") !== null);
    },
    shows: (pattern) => until(async () => pattern.test(await text()), text),
    press: (label) =>
      waitFor((label) => {
        const button = [...document.querySelectorAll("button:enabled")].find(
          (it) => it.textContent === label,
        );
        button?.click();
        return button !== undefined;
      }, label),
    /** Types in an element, or chooses the file at a path. */
    async type(selector, text) {
      const element = await waitFor((selector) => {
        const found = document.querySelector(selector);
        if (found) found.hidden = false;
        return found;
      }, selector);
      await send(`/element/${element[ELEMENT]}/value`, { text });
    },
    close: () => send("", undefined, "DELETE").finally(stop),
  };
}
