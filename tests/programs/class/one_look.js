function win(a, b) {
  const hi = Math.max(a, b), lo = Math.min(a, b);
  return hi % lo === 0 || hi > 2 * lo;
}
for (const line of require("fs").readFileSync("/dev/stdin", "utf8").trim().split("\n")) {
  const [a, b] = line.split(" ").map(Number);
  if (a === 0) break;
  console.log(win(a, b) ? "A wins" : "B wins");
}
