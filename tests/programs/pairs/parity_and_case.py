import sys


def steps(a, b):
    return 0 if b == 0 else 1 + steps(b, a % b)


for line in sys.stdin:
    a, b = map(int, line.split())
    if a == 0:
        break
    print("A Wins" if steps(max(a, b), min(a, b)) % 2 else "B Wins")
