// A right program for kattis-blockgame2, which takes one game a run and so gets hundreds of runs.
#include <stdio.h>

int main(void) {
    long long a, b;
    if (scanf("%lld %lld", &a, &b) != 2) return 1;
    __int128 small = a < b ? a : b, large = a < b ? b : a;
    puts(small == large || large * (large - small) > small * small ? "win" : "lose");
}
