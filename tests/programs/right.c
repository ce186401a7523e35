// Follows the forced moves until someone has a choice.
#include <stdio.h>

int main(void) {
    long long a, b;
    while (scanf("%lld %lld", &a, &b) == 2 && a) {
        for (int turn = 0;; turn ^= 1) {
            long long small = a < b ? a : b, large = a + b - small;
            if (large == small || large >= 2 * small) {
                printf("%c wins\n", 'A' + turn);
                break;
            }
            a = small;
            b = large - small;
        }
    }
}
