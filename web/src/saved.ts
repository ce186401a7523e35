// What the reader has typed, kept by the browser for this tab. The keys are a stored format.

export type Key =
  | "source"
  | "output"
  | `output.${number}`
  | "output.problem"
  | "input"
  | "problem"
  | `lesson.${string}`
  | `answer.${string}`
  | `numbers.${string}`;

export function recall(key: Key): string {
  try {
    return sessionStorage.getItem(`euclid.v1.${key}`) ?? "";
  } catch {
    return "";
  }
}

/** Storage may be full or switched off. An older text must not then pass for this one. */
export function keep(key: Key, text: string): "kept" | "refused" {
  try {
    sessionStorage.removeItem(`euclid.v1.${key}`);
    sessionStorage.setItem(`euclid.v1.${key}`, text);
    return "kept";
  } catch {
    return "refused";
  }
}

export function forgetOutputs(): void {
  for (const key of Object.keys(sessionStorage))
    if (key.startsWith("euclid.v1.output")) sessionStorage.removeItem(key);
}

/** Storage that outlasts the tab. Any other page on the disk can read it, so nothing secret goes here. */
export function readLocal(key: string): string {
  try {
    return localStorage.getItem(key) ?? "";
  } catch {
    return "";
  }
}

/** An empty text removes the key. */
export function writeLocal(key: string, text: string): "kept" | "refused" {
  try {
    if (text) localStorage.setItem(key, text);
    else localStorage.removeItem(key);
    return "kept";
  } catch {
    return "refused";
  }
}
