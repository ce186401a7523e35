import * as readline from "node:readline";
const wins = (a, b) => a === b || b >= 2 * a || !wins(b - a, a);
for await (const line of readline.createInterface({ input: process.stdin })) {
  const [a, b] = line.split(" ").map(Number);
  if (a === 0) break;
  console.log("%s wins", wins(Math.min(a, b), Math.max(a, b)) ? "A" : "B");
}
