def win(a, b):
    if a < b:
        a, b = b, a
    return a % b == 0 or a // b > 1 or not win(b, a - b)


while True:
    a, b = map(int, input().split())
    print("a wins" if a and win(a, b) else "b wins")
    if a == 0:
        break
