#include <cstdio>
int main() {
    long long a, b;
    while (scanf("%lld %lld", &a, &b) == 2 && a) {
        if (a > b) { auto c = a; a = b; b = c; }
        printf("Game %lld %lld\n", a, b);
        puts(a == b || b * (b - a) > a * a ? "A wins" : "B wins");
    }
}
