def win(a, b):
    a, b = max(a, b), min(a, b)
    if a == b or a > 2 * b:
        return True
    return not win(a - b, b)


while True:
    a, b = map(int, input().split())
    if a == 0 and b == 0:
        break
    print("A wins" if win(a, b) else "B wins")
