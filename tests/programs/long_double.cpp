// Wrong under codechef-matchs: a long double cannot separate all its ratios from the golden one.
#include <algorithm>
#include <cmath>
#include <iostream>

int main() {
    const long double phi = (1 + std::sqrt(5.0L)) / 2;
    long long games, a, b;
    for (std::cin >> games; games-- && std::cin >> a >> b;) {
        long double ratio = static_cast<long double>(std::max(a, b)) / std::min(a, b);
        std::cout << (a == b || ratio > phi ? "Ari\n" : "Rich\n");
    }
}
