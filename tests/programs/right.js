// The exact test against the golden ratio.
const numbers = require("fs").readFileSync("/dev/stdin", "utf8").trim().split(/\s+/).map(BigInt);
const answers = [];
for (let i = 0; numbers[i] > 0n; i += 2) {
  const [a, b] = numbers[i] < numbers[i + 1] ? [numbers[i], numbers[i + 1]] : [numbers[i + 1], numbers[i]];
  answers.push(a === b || b * (b - a) > a * a ? "A wins" : "B wins");
}
console.log(answers.join("\n"));
