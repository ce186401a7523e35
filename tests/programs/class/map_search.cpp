#include <bits/stdc++.h>
using namespace std;
map<pair<int, int>, bool> memo;
bool win(int a, int b) {
    if (a < b) swap(a, b);
    if (a % b == 0) return true;
    if (memo.count({a, b})) return memo[{a, b}];
    bool found = false;
    for (int r = a - b; r > 0 && !found; r -= b) found = !win(r, b);
    return memo[{a, b}] = found;
}
int main() {
    int a, b;
    while (cin >> a >> b && a) cout << (win(a, b) ? "A wins" : "B wins") << "\n";
}
