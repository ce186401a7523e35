def win(a, b):
    if a < b:
        a, b = b, a
    return a % b == 0 or a // b > 1 or not win(b, a - b)


while True:
    a, b = map(int, input("두 수를 입력하세요: ").split())
    if a == 0 and b == 0:
        break
    print("A wins" if win(a, b) else "B wins")
