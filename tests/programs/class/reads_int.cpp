#include <cstdio>
int main() {
    long long x, y;
    scanf("%lld %lld", &x, &y);
    int a = x > y ? x : y, b = x > y ? y : x, turn = 0;
    while (a % b && a / b < 2) { int r = a - b; a = b; b = r; turn ^= 1; }
    puts(turn ? "lose" : "win");
}
