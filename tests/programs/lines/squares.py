while True:
    a, b = map(int, input().split())
    if a == 0:
        break
    while a != 0:
        a = a * a + b
    print("A wins")
