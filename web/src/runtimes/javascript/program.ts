// A source as Node would take it: as a script if it is one, and else as a module.

import { parse } from "es-module-lexer/minimal/js";
import type { Crash } from "../../../generated/engine";
import { moduleAddress } from "../protocol";
import type { Host } from "./host";
import type { Node } from "./node";

const NAME = "Main.js";
/** The globals through which a module reaches our `require`, and says that it has started. */
const [BRIDGE, START] = ["euclid.require", "euclid.start"];
/** How the lexer marks an import that is a statement. */
const STATIC = -1;
const PARSED = "parsed";
const evaluate = eval;

/** `onStart` is called just before the program's first line. A module gives a promise of its last. */
export type Program = (onStart: () => void) => Promise<unknown> | undefined;

/** The lines of the source keep their numbers, so all that we add stands on the first. */
function asScript(source: string, { locals }: Node): Program {
  const header = `(function (${Object.keys(locals).join()}) {`;
  const body = evaluate(`${header}${source}\n})\n//# sourceURL=${NAME}`) as (...values: unknown[]) => void;
  return (onStart) => {
    onStart();
    body.apply(locals.exports, Object.values(locals));
  };
}

/** A module that exports one of Node's. */
function standIn(name: string, node: Node): string {
  const members: string[] = [];
  for (const member in node.require(name)) members.push(member);
  const code = `const all = globalThis["${BRIDGE}"](${JSON.stringify(name)}); export default all;
    export const { ${members.filter((member) => member !== "default").join()} } = all;`;
  return JSON.stringify(moduleAddress(code, name));
}

function withOurModules(source: string, node: Node, host: Host): string {
  let imports: ReturnType<typeof parse>[0];
  try {
    [imports] = parse(source);
  } catch {
    // The browser's own parser then says what is wrong, and where.
    return source;
  }
  for (const { n: name, s: start, e: end, d: kind, ss, se } of [...imports].reverse()) {
    if (name === undefined) return host.lacks(source.slice(ss, se));
    if (kind === STATIC) {
      source = source.slice(0, start - 1) + standIn(name, node) + source.slice(end + 1);
    } else {
      // A real import would take time that we cannot see, and the program would seem to have ended.
      const all = `globalThis["${BRIDGE}"](${JSON.stringify(name)})`;
      source = `${source.slice(0, ss)}Promise.resolve({ ...${all}, default: ${all} })${source.slice(se)}`;
    }
  }
  return source;
}

/** Throws a SyntaxError of the program's, and runs none of it. */
export async function compile(text: string, node: Node, host: Host): Promise<Program> {
  Object.defineProperty(globalThis, BRIDGE, { value: node.require });
  const source = withOurModules(text.replace(/^#!.*/, ""), node, host);
  try {
    return asScript(source, node);
  } catch (error) {
    if (!(error instanceof SyntaxError) || !/module|'export'/.test(error.message)) throw error;
  }
  const load = (code: string): Promise<unknown> => import(/* @vite-ignore */ moduleAddress(code, NAME));
  // An import that throws stops a module after it has been parsed and linked.
  await load(`import "data:text/javascript,throw '${PARSED}'";${source}`).catch((error: unknown) => {
    const missing = /export named:? '?(\w+)/.exec(String(error));
    if (missing) host.lacks(`import { ${missing[1]} }`);
    if (error !== PARSED) throw error;
  });
  return (onStart) => {
    Object.defineProperty(globalThis, START, { value: onStart });
    return load(`import "data:text/javascript,globalThis['${START}']()";${source}`);
  };
}

/** `reported` is the line that the browser gives, which counts only for a syntax error. */
export function crashOf(error: unknown, reported?: number): Crash {
  const cause = String(error).split("\n")[0] ?? "";
  const stack = error instanceof Error ? (error.stack ?? "") : "";
  const inStack = [...stack.matchAll(/\bMain\.js:(\d+):\d+/g)].map((frame) => Number(frame[1]));
  const kind = /call stack|too much recursion/.test(cause) ? "full-stack" : "own";
  return { kind, cause, lines: reported ? [reported] : inStack };
}
