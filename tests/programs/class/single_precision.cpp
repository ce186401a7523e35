#include <bits/stdc++.h>
using namespace std;
bool win(int a, int b) {
    float r = (float)max(a, b) / min(a, b);
    return a == b || r > (1 + sqrtf(5)) / 2;
}
int main() {
    int a, b;
    while (cin >> a >> b && a) cout << (win(a, b) ? "A wins" : "B wins") << "\n";
}
