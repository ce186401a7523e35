const [a, b] = require("fs").readFileSync(0, "utf8").split(/\s+/).map(Number);
const win = (a, b) => (a < b ? win(b, a) : a % b === 0 || a >= 2 * b || !win(b, a - b));
console.log(win(a, b) ? "A wins" : "B wins");
