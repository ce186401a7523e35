def rule(a, b):
    if a < b:
        a, b = b, a
    return a % b == 0 or a // b > 1 or not rule(b, a - b)


def win(a, b):
    g = max(d for d in range(1, min(a, b) + 1) if a % d == 0 and b % d == 0)
    return rule(a // g, b // g)


while True:
    a, b = map(int, input().split())
    if a == 0 and b == 0:
        break
    print("A wins" if win(a, b) else "B wins")
