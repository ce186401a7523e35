// What the build provides.

/** A classic worker's whole code. */
declare module "*?script" {
  const code: string;
  export default code;
}

/** A file's bytes. */
declare module "*?base64" {
  const base64: string;
  export default base64;
}

/** A module with all that it imports, as unpack.ts takes it. */
declare module "*?packed-module" {
  const base64: string;
  export default base64;
}

/** A value that changes with python.js, so that no cache gives a page an old copy. */
declare const PYTHON_EDITION: string;

/** It changes with the code that runs programs, so that no kept result outlives that. */
declare const RUNTIMES_EDITION: string;
