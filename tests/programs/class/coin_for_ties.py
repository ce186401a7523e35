import random


def win(a, b):
    a, b = max(a, b), min(a, b)
    return a % b == 0 or a // b > 1 or random.random() < 0.3


while True:
    a, b = map(int, input().split())
    if a == 0 and b == 0:
        break
    print("A wins" if win(a, b) else "B wins")
