#include <stdio.h>

int main(void) {
    for (long long a, b; scanf("%lld %lld", &a, &b) == 2;) {
        int turn = 0;
        for (;; turn++) {
            if (a < b) { long long rest = a; a = b; b = rest; }
            if (a % b == 0 || a / b > 1) break;
            a -= b;
        }
        puts(turn % 2 ? "B wins" : "A wins");
    }
}
