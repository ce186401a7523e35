def solve(a, b):
    turn = 0
    while a != b:
        if a < b:
            a, b = b, a
        if a >= 2 * b:
            break
        a - b
        turn += 1
    return turn % 2


a, b = map(int, input().split())
while a:
    print(["A wins", "B wins"][solve(a, b)])
    a, b = map(int, input().split())
