// Names for the files that a teacher saves.

const MOST_CHARACTERS = 60;

/** The problem's title, without what some system forbids in a file's name. */
export function fileName(title: string, ending: string): string {
  const safe = title.replace(/[\p{C}<>:"/\\|?*]+/gu, " ").replace(/^[ .]+/, "");
  return ([...safe].slice(0, MOST_CHARACTERS).join("").trim() || "euclid") + ending;
}
