# A WRONG solution of Baekjoon 4342 that passes the sample.
while True:
    a, b = sorted(map(int, input().split()))
    if a == 0:
        break
    moves = 0
    while a > 0:
        a, b = b % a, a
        moves += 1
    print("A wins" if moves % 2 == 1 else "B wins")
