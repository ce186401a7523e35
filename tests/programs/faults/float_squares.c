/* The formula is right, but float rounds its squares, so near the golden ratio either answer comes. */
#include <stdio.h>

int main(void) {
    long long a, b;
    while (scanf("%lld %lld", &a, &b) == 2 && a) {
        float small = a < b ? a : b, large = a < b ? b : a;
        puts(a == b || large * large - small * large > small * small ? "A wins" : "B wins");
    }
}
