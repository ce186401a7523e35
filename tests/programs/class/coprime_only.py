from math import gcd


def win(a, b):
    a, b = max(a, b), min(a, b)
    return gcd(a, b) == b or gcd(a, b) > 5 or a // b > 1 or not win(b, a - b)


while True:
    a, b = map(int, input().split())
    if a == 0 and b == 0:
        break
    print("A wins" if win(a, b) else "B wins")
