let text = "";
process.stdin.resume();
process.stdin.on("data", (chunk) => (text += chunk));
process.stdin.on("end", () => {
  const answers = [];
  for (const line of text.trim().split("\n").slice(0, -1)) {
    const [a, b] = line.split(" ").map(BigInt).sort((x, y) => (x < y ? -1 : 1));
    answers.push(a === b || b * (b - a) > a * a ? "A wins" : "B wins");
  }
  process.stdout.write(answers.join("\n") + "\n");
  process.exit();
});
