// The files of Python, as python.js holds them. A page opened as a file can load a classic script
// from beside it and nothing else, so that one way serves a file and a host.

/** Each is gzipped, in base64. */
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

/** The browser undoes gzip itself, and these files are too large for a script to do it quickly. */
export async function gunzip(base64: string): Promise<Response> {
  const { body } = await fetch(`data:application/gzip;base64,${base64}`);
  return new Response(body?.pipeThrough(new DecompressionStream("gzip")));
}

export const gunzipText = async (base64: string) => (await gunzip(base64)).text();

export const pythonScript = (parts: PythonParts) => `self.euclidPython=${JSON.stringify(parts)};`;
