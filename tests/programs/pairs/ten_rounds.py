while True:
    a, b = map(int, input().split())
    if a == b == 0:
        break
    winner = "A"
    for _ in range(10):
        a, b = max(a, b), min(a, b)
        if a % b == 0 or a > 2 * b:
            break
        a -= b
        winner = "B" if winner == "A" else "A"
    print(winner, "wins")
