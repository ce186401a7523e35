"""Grundy values, from the last division of Euclid's algorithm back to the first."""

from __future__ import annotations

import sys
from math import isqrt

LAYOUT = "@LAYOUT@"
RULES = "@RULES@"
PLAY = "@PLAY@"
FIRST, SECOND = "@FIRST@", "@SECOND@"


def moves_on_a_multiple(quotient: int) -> int:
    return {"classic": quotient, "grossman": quotient - 1, "m-euclid": 0}[RULES]


def board(a: int, b: int) -> tuple[int, bool]:
    """Its value in normal play, and whether anyone has a choice before the end."""
    quotients = []
    a, b = min(a, b), max(a, b)
    while b % a:
        quotients.append(b // a)
        a, b = b % a, a
    value = moves_on_a_multiple(b // a)
    has_choice = value > 1
    for quotient in reversed(quotients):
        # The moves leave the later value, and the least quotient - 1 other values.
        value = quotient if quotient > value else quotient - 1
        has_choice = has_choice or quotient > 1
    return value, has_choice


def first_wins(boards: list[tuple[int, int]]) -> bool:
    total, has_choice = 0, False
    for a, b in boards:
        value, choice = board(a, b)
        total, has_choice = total ^ value, has_choice or choice
    # In misère play, only a game with no choice at all turns out the other way.
    return total != int(PLAY == "misere" and not has_choice)


def over_phi(n: int) -> int:
    return (isqrt(5 * n * n) - n) // 2


def floor_sum(n: int) -> int:
    """The sum of over_phi(i) for i from 1 to n."""
    m = over_phi(n)
    return n * m - m * (m + 1) // 2 - floor_sum(m) if n else 0


def wins_up_to(x: int, y: int) -> int:
    """The first player wins where one number is over φ times the other."""
    total = min(x, y) * moves_on_a_multiple(1)
    for width, height in (x, y), (y, x):
        k = min(width, over_phi(height))
        total += height * k - k * (k + 1) // 2 - floor_sum(k)
    return total


def main() -> None:
    numbers = map(int, sys.stdin.buffer.read().split())
    cases = {"until-zeros": sys.maxsize, "one-pair": 1}.get(LAYOUT) or next(numbers)
    lines = []
    for case in range(1, cases + 1):
        if LAYOUT == "rectangles":
            x0, x1, y0, y1 = (next(numbers) for _ in range(4))
            wins = wins_up_to(x1, y1) + wins_up_to(x0 - 1, y0 - 1)
            wins -= wins_up_to(x0 - 1, y1) + wins_up_to(x1, y0 - 1)
            lines.append(f"Case #{case}: {wins}\n")
            continue
        count = next(numbers) if LAYOUT == "sums" else 1
        boards = [(next(numbers), next(numbers)) for _ in range(count)]
        if boards == [(0, 0)]:
            break
        lines.append((FIRST if first_wins(boards) else SECOND) + "\n")
    sys.stdout.buffer.write("".join(lines).encode())


main()
