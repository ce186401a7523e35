// Holds one Pyodide, and runs a Python program in it again and again.

import type * as Pyodide from "pyodide";
import { messageOf } from "../../dom";
import { type Ending, MAX_STDERR, type RunNews, type RunOrder } from "../messages";
import harness from "./harness.py?raw";

const SIGINT = 2;
const tell = (news: RunNews) => postMessage(news);
let current = { stdout: "", stderr: "", deadline: Infinity, outputBytes: 0 };
let stopped: Ending | undefined;

/** What harness.py defines. `run` gives an exit code, or the name of a module that Pyodide lacks. */
interface Harness {
  syntax_error(source: string): string | undefined;
  run(source: string, input: string, depth: number, start: () => void, stop: () => void): number | string;
}

async function load(indexURL: string): Promise<Harness> {
  const { loadPyodide } = (await import(/* @vite-ignore */ `${indexURL}pyodide.mjs`)) as typeof Pyodide;
  const pyodide = await loadPyodide({ indexURL });
  const writer = (append: (text: string) => void) => {
    const decoder = new TextDecoder();
    return {
      write(bytes: Uint8Array) {
        append(decoder.decode(bytes, { stream: true }));
        return bytes.length;
      },
    };
  };
  pyodide.setStdout(
    writer((text) => {
      if (current.stdout.length > current.outputBytes) stopped ??= "output-limit";
      else current.stdout += text;
    }),
  );
  pyodide.setStderr(writer((text) => (current.stderr = (current.stderr + text).slice(-MAX_STDERR))));
  // Python polls this for Ctrl-C. A static host gives no shared memory, so it reads the clock itself.
  let polls = 0;
  const signals = {
    get 0() {
      if (++polls % 64 === 0 && performance.now() > current.deadline) stopped ??= "time-limit";
      return stopped && current.deadline < Infinity ? SIGINT : 0;
    },
    set 0(_) {},
  };
  pyodide.setInterruptBuffer(signals as unknown as Int32Array);
  pyodide.FS.writeFile("/lib/harness.py", harness);
  return pyodide.runPython(
    "import runpy, types; types.SimpleNamespace(**runpy.run_path('/lib/harness.py'))",
  ) as Harness;
}

let loading: Promise<Harness> | undefined;

function run(python: Harness, { source, input, milliseconds, outputBytes, depth }: RunOrder): void {
  tell({ kind: "started" });
  if (input === null) {
    const stderr = python.syntax_error(source) ?? "";
    return tell({ kind: "ended", ending: stderr ? { exit: 1 } : "success", stderr, worker: "reusable" });
  }
  [current, stopped] = [{ stdout: "", stderr: "", deadline: Infinity, outputBytes }, undefined];
  const start = () => void (current.deadline = performance.now() + milliseconds);
  const stop = () => void (current.deadline = Infinity);
  let [code, worker]: [number | string, "reusable" | "spent"] = [1, "reusable"];
  try {
    code = python.run(source, input, depth ?? 0, start, stop);
  } catch (error) {
    // An interrupt passes out through the harness. Anything else has broken Python, as a full stack does.
    if (!stopped) [worker, current.stderr] = ["spent", current.stderr + messageOf(error)];
  }
  stop();
  if (typeof code === "string") return tell({ kind: "trouble", text: `import ${code}` });
  tell({ kind: "printed", text: current.stdout.slice(0, outputBytes) });
  if (current.stdout.length > outputBytes) stopped = "output-limit";
  const ending = stopped ?? (code ? { exit: code } : "success");
  tell({ kind: "ended", ending, stderr: stopped ? "" : current.stderr, worker });
}

onmessage = ({ data }: MessageEvent<RunOrder>) => {
  (loading ??= load(data.pyodide))
    .then((python) => run(python, data))
    .catch((error: unknown) => tell({ kind: "trouble", text: messageOf(error) }));
};
