#include <stdio.h>
int main(void) {
    long long a, b;
    while (scanf("%lld %lld", &a, &b) == 2 && (a || b)) {
        int i, first = 1;
        for (i = 0; i < 30; i++) {
            if (a < b) { long long t = a; a = b; b = t; }
            if (b == 0 || a / b > 1) break;
            a -= b;
            first = !first;
        }
        printf(first ? "A wins\n" : "B wins\n");
    }
}
