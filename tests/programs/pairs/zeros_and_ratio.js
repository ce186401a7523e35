const rows = require('fs').readFileSync('/dev/stdin').toString().trim().split('\n');
const phi = 1.61803;
rows.forEach((row) => {
  const [a, b] = row.split(' ').map(Number);
  const big = Math.max(a, b), small = Math.min(a, b);
  console.log(big === small || big / small > phi ? 'A wins' : 'B wins');
});
