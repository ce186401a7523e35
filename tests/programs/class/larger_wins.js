const win = (a, b) => a >= b;
for (const line of require("fs").readFileSync("/dev/stdin", "utf8").trim().split("\n")) {
  const [a, b] = line.split(" ").map(Number);
  if (a === 0) break;
  console.log(win(a, b) ? "A wins" : "B wins");
}
