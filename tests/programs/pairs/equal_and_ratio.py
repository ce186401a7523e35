while True:
    a, b = map(int, input().split())
    if (a, b) == (0, 0):
        break
    if max(a, b) / min(a, b) > 1.618:
        print("A wins")
    else:
        print("B wins")
