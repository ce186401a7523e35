// Finds Python's files: inside this page, or else in python.js beside it.

import { html } from "../../dom";
import { say } from "../../language";
import type { PythonParts } from "./parts";

declare global {
  var euclidPython: PythonParts | undefined;
}

/** The download goes on after this, and a later try finds it. */
const PATIENCE_MILLISECONDS = 60_000;
let download: Promise<unknown> | undefined;

function fetchScript(): Promise<unknown> {
  const nonce = document.querySelector<HTMLScriptElement>("script[nonce]")?.nonce;
  const script = html("script", { nonce, src: `python.js?${PYTHON_EDITION}` });
  return new Promise((resolve) => {
    script.onload = script.onerror = () => {
      script.remove();
      download = undefined;
      resolve(undefined);
    };
    document.head.append(script);
  });
}

export async function pythonParts(): Promise<PythonParts> {
  if (!globalThis.euclidPython) {
    download ??= fetchScript();
    await Promise.race([download, new Promise((resolve) => setTimeout(resolve, PATIENCE_MILLISECONDS))]);
  }
  if (globalThis.euclidPython) return globalThis.euclidPython;
  throw new Error(
    say(
      "The file python.js could not be loaded from beside this page. Check your connection and try again, or ask for euclid.html, which includes Python.",
      "이 페이지 옆에 있어야 할 python.js 파일이 없거나 아직 받지 못했습니다. 연결을 확인하고 다시 시도하거나, Python이 들어 있는 euclid.html을 받아 쓰세요.",
    ),
  );
}
