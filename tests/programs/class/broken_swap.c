#include <stdio.h>
int main() {
    int a, b;
    while (scanf("%d %d", &a, &b) == 2 && a) {
        int turn = 0;
        if (a < b) { a = b; b = a; }
        while (a % b && a / b < 2) { int r = a - b; a = b; b = r; turn = !turn; }
        puts(turn ? "B wins" : "A wins");
    }
    return 0;
}
