#include <bits/stdc++.h>
using namespace std;
bool win(int a, int b) {
    if (a < b) swap(a, b);
    return a % b == 0 || a / b > 1 || !win(b, a - b);
}
int main() {
    int a, b;
    while (cin >> a >> b && a) puts(win(a, b) ? "Ollie wins" : "Stan wins");
}
