import sys

for row in sys.stdin:
    m, n = sorted(map(int, row.split()), reverse=True)
    if m == 0:
        break
    who = 0
    while m // n < 2:
        m, n = n, m - n
        who = 1 - who
    print("AB"[who], "wins")
