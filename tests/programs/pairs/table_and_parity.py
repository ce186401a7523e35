LIMIT = 500
divisions = [[0] * (LIMIT + 1) for _ in range(LIMIT + 1)]
for a in range(1, LIMIT + 1):
    for b in range(1, a + 1):
        divisions[a][b] = divisions[b][a % b] + 1

while True:
    a, b = map(int, input().split())
    if a == 0:
        break
    count = divisions[max(a, b)][min(a, b)]
    print("A wins" if count % 2 == 1 else "B wins")
