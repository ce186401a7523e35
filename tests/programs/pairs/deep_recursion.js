const memo = new Map();
function wins(a, b) {
  if (a < b) [a, b] = [b, a];
  if (b === 0) return false;
  const key = a + ',' + b;
  if (memo.has(key)) return memo.get(key);
  let result = false;
  for (let rest = a - b; rest >= 0 && !result; rest -= b) result = !wins(rest, b);
  memo.set(key, result);
  return result;
}
for (const line of require('fs').readFileSync(0, 'utf8').trim().split('\n')) {
  const [a, b] = line.split(' ').map(Number);
  if (a) console.log(wins(a, b) ? 'A wins' : 'B wins');
}
