// The Rust engine, with the types of what src/web sends. A refusal is thrown as a message.

import * as wasm from "../generated/engine";
import packed from "../generated/engine_bg.wasm?packed";
import { language } from "./language";

export type Player = "first" | "second";
export type Numbers = [string, string];
export const RULE_SETS = ["classic", "grossman", "m-euclid"] as const;
export type Rules = `${(typeof RULE_SETS)[number]}${"" | "-misere"}`;

export interface Move {
  multiple: string;
  label: string;
  numbers: Numbers;
  leaves: string;
  wins: boolean;
}

export interface Facts {
  text: string;
  smaller: string;
  larger: string;
  most: string;
  ratio: string | null;
  moverWins: boolean;
  /** A null stands for the middle of a long run. */
  moves: (Move | null)[];
  rest: string;
  restWidth: number | null;
  reason: string | null;
}

export interface Turn {
  player: Player;
  text: string;
}

export interface Match {
  position: Facts;
  goal: string;
  moves: Turn[];
  hint: string | null;
  ending: { won: boolean; heading: string; note: string } | null;
}

export interface Area {
  x: number;
  y: number;
  width: number;
  height: number;
}

export interface Picture {
  whole: Area;
  tiles: { area: Area; number: number; player: Player; name: string; label: string }[];
  notes: string[];
}

export interface Explanation {
  winner: Player;
  verdict: string;
  terms: string;
  divisions: {
    heading: string;
    columns: string[];
    rows: { number: number; cells: string[]; quotient: string; moverWins: boolean }[];
    gap: { index: number; text: string } | null;
  };
  control: { heading: string; rule: string };
  backward: { heading: string; rule: string; result: string };
  ratio: { heading: string; rule: string; sums: string[]; result: string };
  picture: Picture;
  line: Turn[];
}

export interface Judge {
  name: string;
  aliases: string[];
  sample: string;
}

export interface Report {
  verdict: string;
  groups: { heading: string; prose: string; lines: string; game: Numbers | null }[][];
}

/** For workers, which start an engine of their own. */
export let engineBytes: ArrayBuffer;

export async function startEngine(): Promise<void> {
  const { body } = await fetch(`data:application/gzip;base64,${packed}`);
  engineBytes = await new Response(body?.pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
  await wasm.default({ module_or_path: engineBytes });
}

export const { inputToPaste, values, winners } = wasm;
export const objection = (text: string) => wasm.objection(text, language);
export const judges = () => JSON.parse(wasm.judges()) as [Judge, ...Judge[]];
export const facts = (game: Numbers) => JSON.parse(wasm.position(...game, language)) as Facts;
export const explain = (game: Numbers) => JSON.parse(wasm.explain(...game, language)) as Explanation;

export const newGame = (rules: Rules, person: Player) =>
  wasm.newGame(rules, person, Math.floor(Math.random() * 2 ** 31)) as Numbers;

export const play = (game: Numbers, rules: Rules, person: Player, multiples: string[]) =>
  JSON.parse(wasm.play(...game, rules, person, multiples, language)) as Match;

export const checkPasted = (output: string, judge: string) =>
  JSON.parse(wasm.checkPasted(output, judge, language)) as Report;
