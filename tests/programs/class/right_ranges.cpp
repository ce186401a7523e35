#include <bits/stdc++.h>
using namespace std;
bool win(long long a, long long b) {
    array v{a, b};
    ranges::sort(v);
    return v[1] % v[0] == 0 || v[1] / v[0] > 1 || !win(v[0], v[1] - v[0]);
}
int main() {
    long long a, b;
    while (cin >> a >> b && a) cout << (win(a, b) ? "A wins" : "B wins") << "\n";
}
