def win(a, b):
    return max(a, b) / min(a, b) > (1 + 5**0.5) / 2


while True:
    a, b = map(int, input().split())
    if a == 0 and b == 0:
        break
    print("A wins" if win(a, b) else "B wins")
