// A source as Node would take it: as a script if it is one, and else as a module.

import { parse } from "es-module-lexer/minimal/js";
import type { Crash } from "../../../generated/engine";
import { moduleAddress } from "../protocol";
import { type Helpers, isRelative } from "./helpers";
import type { Host } from "./host";
import type { Node } from "./node";

const NAME = "Main.js";
/** The globals through which a module reaches the page's `require`, and says that it has started. */
const [BRIDGE, START] = ["euclid.require", "euclid.start"];
/** How the lexer marks an import that is a statement. */
const STATIC = -1;
const PARSED = "parsed";
const evaluate = eval;

/** `onStart` is called just before the program's first line. A module gives a promise of its last. */
export type Program = (onStart: () => void) => Promise<unknown> | undefined;

/** The lines of the source keep their numbers, so all added code is on the first. */
function asFunction(source: string, name: string, locals: Node["locals"]): () => void {
  const header = `(function (${Object.keys(locals).join()}) {`;
  const body = evaluate(`${header}${source}\n})\n//# sourceURL=${encodeURI(name)}`) as (
    ...values: unknown[]
  ) => void;
  return () => body.apply(locals.exports, Object.values(locals));
}

function asScript(source: string, node: Node, helpers: Helpers): Program {
  const loaded = new Map<string, { exports: object }>();
  function localsOf(from: string, module: { exports: object }): Node["locals"] {
    const require = (name: string): object => {
      if (!isRelative(name)) return node.require(name);
      const [way, text] = helpers.find(name, from);
      if (way.endsWith(".json")) return JSON.parse(text) as object;
      let helper = loaded.get(way);
      if (!helper) {
        loaded.set(way, (helper = { exports: {} }));
        asFunction(text, way, localsOf(way, helper))();
      }
      return helper.exports;
    };
    return {
      ...node.locals,
      module,
      exports: module.exports,
      require: Object.assign(require, { main: node.locals.module }),
    };
  }
  const body = asFunction(source, NAME, localsOf(NAME, node.locals.module));
  return (onStart) => {
    onStart();
    body();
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

/** `above` holds the ways to the modules that led to this one, and last its own. */
function withOurModules(source: string, node: Node, host: Host, helpers: Helpers, above: string[]): string {
  let imports: ReturnType<typeof parse>[0];
  try {
    [imports] = parse(source);
  } catch {
    // The browser's own parser then says what is wrong, and where.
    return source;
  }
  for (const { n: name, s: start, e: end, d: kind, ss, se } of [...imports].reverse()) {
    if (name === undefined) return host.lacks(source.slice(ss, se));
    if (isRelative(name)) {
      const [way, text] = helpers.find(name, above.at(-1) ?? "");
      if (kind !== STATIC || above.includes(way) || !isAModule(text)) return host.lacks(source.slice(ss, se));
      const helper = moduleAddress(
        withOurModules(text, node, host, helpers, [...above, way]),
        encodeURI(way),
      );
      source = source.slice(0, start - 1) + JSON.stringify(helper) + source.slice(end + 1);
    } else if (kind === STATIC) {
      source = source.slice(0, start - 1) + standIn(name, node) + source.slice(end + 1);
    } else {
      // A real import would take time that is not measured, and the program would seem to have ended.
      const all = `globalThis["${BRIDGE}"](${JSON.stringify(name)})`;
      source = `${source.slice(0, ss)}Promise.resolve({ ...${all}, default: ${all} })${source.slice(se)}`;
    }
  }
  return source;
}

const isAModule = (text: string) => /^\s*(import|export)\b[^(]/m.test(text);

/** Throws a SyntaxError of the program's, and runs none of it. */
export async function compile(text: string, node: Node, host: Host, helpers: Helpers): Promise<Program> {
  Object.defineProperty(globalThis, BRIDGE, { value: node.require });
  const source = withOurModules(text.replace(/^#!.*/, ""), node, host, helpers, [NAME]);
  let asNoScript: unknown;
  try {
    return asScript(source, node, helpers);
  } catch (error) {
    if (!(error instanceof SyntaxError)) throw error;
    asNoScript = error;
  }
  const load = (code: string): Promise<unknown> => import(/* @vite-ignore */ moduleAddress(code, NAME));
  // An import that throws stops a module after it has been parsed and linked.
  await load(`import "data:text/javascript,throw '${PARSED}'";${source}`).catch((error: unknown) => {
    const missing = /export named:? '?(\w+)/.exec(String(error));
    if (missing) host.lacks(`import { ${missing[1]} }`);
    if (error !== PARSED) throw isAModule(text) ? error : asNoScript;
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
