def win(a, b):
    a, b = max(a, b), min(a, b)
    return b > 0 and not win(b, a % b)


while True:
    a, b = map(int, input().split())
    if a == 0 and b == 0:
        break
    print("A WINS" if win(a, b) else "B WINS")
