import sys

GOLDEN = (1 + 5**0.5) / 2
for line in sys.stdin:
    low, high = map(int, sorted(line.split()))
    if low == 0:
        break
    print("A wins" if low == high or high / low > GOLDEN else "B wins")
