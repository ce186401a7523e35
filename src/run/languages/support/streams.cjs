// Makes Node look as it does on a Linux judge, where programs read /dev/stdin from the root folder.
const fs = require("fs");
const read = fs.readFileSync;
fs.readFileSync = (path, ...rest) => read(/^(\.?\/)?dev\/stdin$/.test(path) ? 0 : path, ...rest);
Object.defineProperty(process, "platform", { value: "linux" });
// A judge's output is a file. Here it is a pipe, whose queued writes `process.exit()` would drop.
for (const stream of [process.stdout, process.stderr]) stream._handle?.setBlocking?.(true);
