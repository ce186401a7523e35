def win(a, b):
    if a < b:
        a, b = b, a
    if a // b >= 2:
        return True
    return not win(b, a - b)


while True:
    a, b = map(int, input().split())
    if a == 0 and b == 0:
        break
    print("A wins" if win(a, b) else "B wins")
