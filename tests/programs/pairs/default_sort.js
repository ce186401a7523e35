const lines = require('fs').readFileSync(0, 'utf8').trim().split('\n');
const out = [];
for (const line of lines) {
  let [s, l] = line.split(' ').map(Number).sort();
  if (s === 0) break;
  let first = true;
  while (l % s !== 0 && l < 2 * s && l > s) {
    [s, l] = [l - s, s];
    first = !first;
  }
  out.push(first ? 'A wins' : 'B wins');
}
console.log(out.join('\n'));
