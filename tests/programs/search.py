"""Wrong: it tries every multiple, and runs out of stack or time."""

from functools import cache


@cache
def wins(a: int, b: int) -> bool:
    small, large = sorted((a, b))
    return small > 0 and any(not wins(small, rest) for rest in range(large - small, -1, -small))


while (game := [int(word) for word in input().split()]) != [0, 0]:
    print("A wins" if wins(*game) else "B wins")
