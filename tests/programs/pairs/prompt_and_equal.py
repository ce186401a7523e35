def game(a, b):
    turn = "A"
    while a < 2 * b and a != b:
        a, b = b, a - b
        turn = "B" if turn == "A" else "A"
    return "B" if a == b else turn


while True:
    a, b = map(int, input("numbers: ").split())
    if a == 0:
        break
    print(game(max(a, b), min(a, b)) + " wins")
