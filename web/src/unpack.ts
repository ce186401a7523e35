// Files that the build has gzipped and written in base64.

/** The browser undoes gzip itself, many times as fast as a script could. */
export async function unpack(base64: string): Promise<Response> {
  const { body } = await fetch(`data:application/gzip;base64,${base64}`);
  return new Response(body?.pipeThrough(new DecompressionStream("gzip")));
}

export const unpackText = async (base64: string) => (await unpack(base64)).text();
export const unpackBytes = async (base64: string) => (await unpack(base64)).arrayBuffer();

export function bytesOf(base64: string): Uint8Array<ArrayBuffer> {
  const text = atob(base64);
  const bytes = new Uint8Array(text.length);
  for (let index = 0; index < text.length; index++) bytes[index] = text.charCodeAt(index);
  return bytes;
}
