#include <bits/stdc++.h>
using namespace std;
int main() {
    long long a, b;
    cin >> a >> b;
    int moves = 0;
    while (a && b) {
        if (a > b) a %= b;
        else b %= a;
        moves++;
    }
    cout << (moves & 1 ? "A wins" : "B wins") << endl;
}
