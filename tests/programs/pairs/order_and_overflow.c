#include <stdio.h>
int win(int a, int b) {
    if (a % b == 0) return 1;
    if (a > b + b) return 1;
    return !win(b, a % b);
}
int main() {
    int a, b;
    while (scanf("%d%d", &a, &b), a + b)
        printf("%c wins\n", win(a, b) ? 'A' : 'B');
}
