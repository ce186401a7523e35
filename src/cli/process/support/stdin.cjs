// Makes Node look as it does on a Linux judge, where programs read /dev/stdin from the root folder.
const fs = require("fs");
const read = fs.readFileSync;
fs.readFileSync = (path, ...rest) => read(/^(\.?\/)?dev\/stdin$/.test(path) ? 0 : path, ...rest);
Object.defineProperty(process, "platform", { value: "linux" });
