#include <bits/stdc++.h>
using namespace std;
bool found;
bool win(int a, int b) {
    if (a == b || max(a, b) > 1.6 * min(a, b)) found = true;
    return found;
}
int main() {
    int a, b;
    while (cin >> a >> b && a) cout << (win(a, b) ? "A wins" : "B wins") << "\n";
}
