#include <stdio.h>
int win(int a, int b) { return a < b ? win(b, a) : a % b == 0 || a / b > 1 || !win(b, a - b); }
int main() {
    int a, b;
    for (int i = 0; i < 100 && scanf("%d %d", &a, &b) == 2 && a; i++) puts(win(a, b) ? "A wins" : "B wins");
    return 0;
}
