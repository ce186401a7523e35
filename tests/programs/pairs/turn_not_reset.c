#include <stdio.h>
int main(void) {
    int a, b, t, turn = 0;
    while (scanf("%d %d", &a, &b) == 2 && a) {
        for (;;) {
            if (a < b) { t = a; a = b; b = t; }
            if (a % b == 0 || a / b > 1) break;
            a -= b;
            turn ^= 1;
        }
        puts(turn ? "B wins" : "A wins");
    }
    return 0;
}
