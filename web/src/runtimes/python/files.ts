// Python's files, which lie outside its memory: the standard streams, and a fresh folder for each run.

import type { PyodideAPI } from "pyodide";

export type Device = "stdout" | "stderr" | "host";

const FOLDER = "/tmp";
/** As under the command, a program runs in an empty folder, and cannot write beside itself. */
export const SCRATCH = `${FOLDER}/scratch`;
/**
 * The program lies this deep so that a helper may be in a folder above it. harness.py has the same two
 * paths.
 */
const PROGRAM = `${FOLDER}/work/_/_/_`;
const OURS = `${FOLDER}/ours`;
const INPUT = `${FOLDER}/.stdin`;
/** Files by their names. */
type Texts = [string, string][];

const DEVICES: Device[] = ["stdout", "stderr", "host"];
/** A major number that Emscripten does not use. */
const MAJOR = 90;
const WRITABLE = 0o222;
/** Emscripten's EPERM. */
const NOT_PERMITTED = 63;

/** What Emscripten's file system has beyond its published types. */
interface Inner {
  streams: (FS.FSStream | null)[];
  filesystems: { MEMFS: Emscripten.FileSystemType };
  ErrnoError: new (errno: number) => Error;
  doChmod: (stream: unknown, node: { mount: { mountpoint: string } }, ...rest: unknown[]) => void;
}

export class Files {
  private readonly fs: PyodideAPI["FS"] & Inner;

  constructor(pyodide: PyodideAPI, onWrite: (device: Device, bytes: Uint8Array) => void) {
    const fs = (this.fs = pyodide.FS as PyodideAPI["FS"] & Inner);
    for (const name of ["stdin", "stdout", "stderr"]) fs.unlink(`/dev/${name}`);
    fs.symlink(INPUT, "/dev/stdin");
    DEVICES.forEach((device, minor) => {
      const write = (_: unknown, memory: Uint8Array, start: number, length: number) => {
        onWrite(device, new Uint8Array(memory.buffer, memory.byteOffset + start, length));
        return length;
      };
      fs.registerDevice(fs.makedev(MAJOR, minor), { write });
      fs.mkdev(`/dev/${device}`, fs.makedev(MAJOR, minor));
    });
    fs.mount(fs.filesystems.MEMFS, {}, FOLDER);
    this.protect("");
    const { doChmod } = fs;
    fs.doChmod = (stream, node, ...rest) => {
      if (node.mount.mountpoint !== FOLDER) throw new fs.ErrnoError(NOT_PERMITTED);
      doChmod(stream, node, ...rest);
    };
  }

  private protect(path: string): void {
    if (path === FOLDER || path === "/proc") return;
    const { mode } = this.fs.lstat(path || "/");
    if (this.fs.isDir(mode) || this.fs.isFile(mode)) this.fs.chmod(path || "/", mode & ~WRITABLE);
    if (!this.fs.isDir(mode)) return;
    for (const name of this.fs.readdir(path || "/")) {
      if (name !== "." && name !== "..") this.protect(`${path}/${name}`);
    }
  }

  private write(path: string, text: string): void {
    try {
      const folders: string[] = [];
      for (const part of path.split("/").slice(1, -1)) {
        if (part === "..") folders.pop();
        else folders.push(part);
        this.fs.mkdirTree(`/${folders.join("/")}`);
      }
      this.fs.writeFile(path, text);
    } catch {
      // A zip can hold a name that no disk can, and the program seldom needs that file.
    }
  }

  /** Closes and drops all that the last run had, and opens the three streams. */
  renew(input: string, theirs: Texts, ours: Texts): void {
    const { fs } = this;
    for (const stream of fs.streams) if (stream) fs.close(stream);
    fs.chdir("/");
    fs.unmount(FOLDER);
    fs.mount(fs.filesystems.MEMFS, {}, FOLDER);
    for (const folder of [SCRATCH, PROGRAM, OURS]) fs.mkdirTree(folder);
    for (const [way, text] of theirs) this.write(`${PROGRAM}/${way}`, text);
    for (const [name, text] of ours) this.write(`${OURS}/${name}`, text);
    this.protect(`${FOLDER}/work`);
    fs.chdir(SCRATCH);
    fs.writeFile(INPUT, input);
    fs.open(INPUT, "r");
    fs.open("/dev/stdout", "w");
    fs.open("/dev/stderr", "w");
  }
}
