#include <iostream>
using namespace std;
bool second;
void play(int a, int b) {
    if (a < b) swap(a, b);
    if (a == b || a >= b * 2) return;
    second = !second;
    play(a - b, b);
}
int main() {
    int a, b;
    while (cin >> a >> b && a) {
        play(a, b);
        cout << (second ? "B wins\n" : "A wins\n");
    }
}
