#include <iostream>
#include <algorithm>
using namespace std;
int main() {
    int a, b;
    while (cin >> a >> b, a) {
        if (a > b) swap(a, b);
        bool first = a == b || b * (b - a) > a * a;
        cout << (first ? "A" : "B") << " wins\n";
    }
}
