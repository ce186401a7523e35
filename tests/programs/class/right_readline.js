import readline from "readline";
const win = (a, b) => (a < b ? win(b, a) : a % b === 0 || a >= 2 * b || !win(b, a - b));
const out = [];
readline.createInterface({ input: process.stdin })
  .on("line", (line) => {
    const [a, b] = line.split(" ").map(Number);
    if (a) out.push(win(a, b) ? "A wins" : "B wins");
  })
  .on("close", () => console.log(out.join("\n")));
