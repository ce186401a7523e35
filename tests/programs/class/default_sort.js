function win(a, b) {
  const [lo, hi] = [a, b].sort();
  if (hi % lo === 0 || hi / lo >= 2) return true;
  return !win(lo, hi % lo);
}
for (const line of require("fs").readFileSync("/dev/stdin", "utf8").trim().split("\n")) {
  const [a, b] = line.split(" ").map(Number);
  if (a === 0) break;
  console.log(win(a, b) ? "A wins" : "B wins");
}
