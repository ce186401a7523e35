// Sorts the files that a teacher drops or chooses by what they are.

import { engine } from "../engine";
import type { GivenFile } from "../parts/opener";
import type { Download } from "../workers/class-jobs";

export interface Dropped {
  problems: File[];
  classFiles: File[];
  rosters: File[];
  /** Copies of marks.csv. */
  tables: File[];
  /** Files that the page wrote for the teacher to upload elsewhere. */
  gradebooks: File[];
  downloads: Download[];
}

const MARKS_HEADER = /^\ufeff?student[,;\t]id[,;\t]score[,;\t]verdict/;
const isClassFile = (path: string) => /^([^/]*\/)?[^/]*\.euclid$/i.test(path);

export async function sortFiles(given: GivenFile[]): Promise<Dropped> {
  const dropped: Dropped = {
    problems: [],
    classFiles: [],
    rosters: [],
    tables: [],
    gradebooks: [],
    downloads: [],
  };
  const folderOf = (path: string) => path.slice(0, path.indexOf("/") + 1);
  const classFolders = new Set(
    given.filter(({ path }) => isClassFile(path)).map(({ path }) => folderOf(path)),
  );
  const submitted: GivenFile[] = [];
  for (const { path, file } of given) {
    const isLoose = !path.includes("/");
    if (isClassFile(path)) dropped.classFiles.push(file);
    else if (!isLoose && classFolders.has(folderOf(path))) {
      // The rest of a class's folder is output, but its table may have edits.
      if (/^[^/]*\/marks\.(csv|xlsx)$/.test(path)) dropped.tables.push(file);
    } else if (isLoose && /\.toml(\.txt)?$/i.test(path)) dropped.problems.push(file);
    else if (!isLoose || !/\.(csv|xlsx?)$/i.test(path)) submitted.push({ path, file });
    else if (/^gradebook( ?\(\d+\))?\.csv$/.test(path)) dropped.gradebooks.push(file);
    else if (/^marks/i.test(path) || MARKS_HEADER.test(await file.slice(0, 99).text()))
      dropped.tables.push(file);
    else dropped.rosters.push(file);
  }
  return { ...dropped, downloads: downloadsOf(submitted) };
}

/** As for the command, each zip or folder is a download, and the remaining files are one together. */
function downloadsOf(given: GivenFile[]): Download[] {
  const downloads: Download[] = [];
  const folders = new Map<string, Download["files"]>();
  const addTo = (folder: string, path: string, content: File) =>
    (folders.get(folder) ?? folders.set(folder, []).get(folder))?.push({ path, content });
  for (const { path, file } of given) {
    const [top = "", ...rest] = path.split("/");
    if (engine.isAnUpload(top) || (!rest.length && !/\.zip$/i.test(top))) addTo("", path, file);
    else if (rest.length) addTo(top, rest.join("/"), file);
    else downloads.push({ kind: "zip", name: top, files: [{ path, content: file }] });
  }
  for (const [name, files] of folders) downloads.push({ kind: "folder", name, files });
  return downloads;
}
