// The files of Python, as python.js holds them. A page opened as a file can load a classic script
// from beside it and nothing else, so that one way serves a file and a host.

/** The files of Python, each gzipped and in base64. */
export interface PythonParts {
  worker: string;
  loader: string;
  module: string;
  lock: string;
  wasm: string;
  library: string;
  /** The licences of the whole page, which thus travel with every copy of it. */
  licences: string;
}

/** What a worker starts Python from. */
export interface PythonSetup {
  loader: string;
  module: string;
  lock: string;
  wasm: WebAssembly.Module;
  library: Uint8Array<ArrayBuffer>;
  /** The first worker makes it. */
  snapshot?: Snapshot;
}

/** A Python that has started, and has run no program. */
export interface Snapshot {
  header: Uint8Array;
  memory: Memory;
}

/** The memory in use: all that lies below the stack, and all from the stack pointer up. */
export interface Memory {
  low: Uint8Array;
  stack: number;
  high: Uint8Array;
}

/** Imports the modules of the built-in scripts, and the few that most programs ask for. */
export const IMPORT_COMMON_MODULES =
  "import ast, atexit, binascii, collections.abc, contextlib, errno, functools, gc, importlib, json, math, " +
  "os, platform, re, reprlib, signal, threading, traceback, types, typing, warnings, __future__";

export const pythonScript = (parts: PythonParts) => `self.euclidPython=${JSON.stringify(parts)};`;
