#include <cstdio>
int main() {
    int a, b;
    while (scanf("%d %d", &a, &b) == 2 && a) {
        int turn = 0;
        if (a < b) { int t = a; a = b; b = t; }
        while (a % b && a / b < 2) {
            int r = a - b;
            a = b;
            b = rest;
            turn ^= 1;
        }
        puts(turn ? "B wins" : "A wins");
    }
}
