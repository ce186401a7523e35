def win(a, b):
    moves = 0
    while a and b:
        a, b, moves = max(a, b) - min(a, b), min(a, b), moves + 1
    return moves % 2 == 1


while True:
    a, b = map(int, input().split())
    if a == 0 and b == 0:
        break
    print("A wins" if win(a, b) else "B wins")
