def win(a, b):
    return (a + b) % 2 == 0


while True:
    a, b = map(int, input().split())
    if a == 0 and b == 0:
        break
    print("A wins" if win(a, b) else "B wins")
