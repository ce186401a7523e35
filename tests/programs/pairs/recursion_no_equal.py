def first_wins(big, small):
    if big < small:
        return first_wins(small, big)
    if big >= 2 * small:
        return True
    if big == small:
        return False
    return not first_wins(small, big - small)


while True:
    x, y = map(int, input().split())
    if x == 0 and y == 0:
        break
    print("A wins" if first_wins(x, y) else "B wins")
