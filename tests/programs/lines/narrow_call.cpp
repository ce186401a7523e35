#include <iostream>
bool wins(int a, int b) {
    if (a < b) return wins(b, a);
    return a % b == 0 || a / b > 1 || !wins(b, a - b);
}
int main() {
    int t; std::cin >> t;
    while (t--) {
        long long a, b; std::cin >> a >> b;
        std::cout << (wins(a, b) ? "Ari" : "Rich") << "\n";
    }
}
