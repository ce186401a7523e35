// Baekjoon 4342, Euclid's game.
#include <algorithm>
#include <cstdio>

bool mover_wins(long long x, long long y) {
    long long low = std::min(x, y), high = std::max(x, y);
    // The mover makes a zero, or has a choice.
    if (high == low || high / low >= 2) return true;
    // There is only one move.
    return !mover_wins(low, high - low);
}

int main() {
    long long x, y;
    while (std::scanf("%lld %lld", &x, &y) == 2 && x != 0) {
        std::puts(mover_wins(x, y) ? "A wins" : "B wins");
    }
}
