import sys
from functools import lru_cache

sys.setrecursionlimit(10**6)


@lru_cache(None)
def win(a, b):
    if a > b:
        a, b = b, a
    if a == 0:
        return False
    return any(not win(a, b - k * a) for k in range(b // a, 0, -1) if a != b)


while True:
    a, b = map(int, input().split())
    if not a:
        break
    print("A wins" if win(a, b) else "B wins")
