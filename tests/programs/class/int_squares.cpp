#include <bits/stdc++.h>
using namespace std;
bool win(unsigned a, unsigned b) {
    if (a < b) swap(a, b);
    return a == b || a * (a - b) > b * b;
}
int main() {
    int a, b;
    while (cin >> a >> b && a) cout << (win(a, b) ? "A wins" : "B wins") << "\n";
}
