# Baekjoon 4342, Euclid's game.
import sys


def mover_wins(x: int, y: int) -> bool:
    small, large = min(x, y), max(x, y)
    # The mover makes a zero, or has a choice.
    if large == small or large // small >= 2:
        return True
    # There is only one move.
    return not mover_wins(small, large - small)


for line in sys.stdin:
    x, y = map(int, line.split())
    if x == 0:
        break
    print("A wins" if mover_wins(x, y) else "B wins")
