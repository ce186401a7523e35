def win(a, b):
    first = True
    for _ in range(10):
        a, b = max(a, b), min(a, b)
        if a % b == 0 or a >= 2 * b:
            break
        a, first = a - b, not first
    return first


while True:
    a, b = map(int, input().split())
    if a == 0 and b == 0:
        break
    print("A wins" if win(a, b) else "B wins")
