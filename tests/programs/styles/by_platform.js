const path = process.platform === "linux" ? "/dev/stdin" : __dirname + "/input.txt";
const lines = require("fs").readFileSync(path).toString().trim().split(require("os").EOL);
const wins = (a, b) => a === b || b >= 2 * a || !wins(b - a, a);
lines.pop();
console.log(lines.map((line) => (wins(...line.split(" ").map(Number).sort((a, b) => a - b)) ? "A wins" : "B wins")).join("\n"));
