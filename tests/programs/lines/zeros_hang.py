import sys
for line in sys.stdin:
    b, a = sorted(map(int, line.split()))
    turn = 0
    while not (a > 0 and (a == b or a >= 2 * b)):
        a, b = b, a - b
        turn += 1
    print("AB"[turn % 2], "wins")
