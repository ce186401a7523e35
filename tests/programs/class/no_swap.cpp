#include <bits/stdc++.h>
using namespace std;
bool win(int a, int b) {
    if (a % b == 0 || a / b >= 2) return true;
    return !win(b, a % b);
}
int main() {
    int a, b;
    while (cin >> a >> b && a) cout << (win(a, b) ? "A wins" : "B wins") << "\n";
}
