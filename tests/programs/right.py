"""The pass over the quotients, by recursion."""


def wins(small: int, large: int) -> bool:
    return small > 0 and (large // small > 1 or not wins(large % small, small))


while (game := sorted(map(int, input().split()))) != [0, 0]:
    print("A wins" if wins(*game) else "B wins")
