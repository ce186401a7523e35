// Numbers of any length: parse both whole with GMP, then apply the golden-ratio test.
#include <gmpxx.h>

#include <iostream>
#include <string>

int main() {
    std::ios::sync_with_stdio(false);
    for (std::string x, y; std::cin >> x >> y && x != "0";) {
        mpz_class a(x, 10), b(y, 10);
        if (a > b) a.swap(b);
        std::cout << (a == b || b * (b - a) > a * a ? "A wins\n" : "B wins\n");
    }
}
