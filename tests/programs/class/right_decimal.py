from decimal import Decimal, getcontext

getcontext().prec = 50
PHI = (1 + Decimal(5).sqrt()) / 2


def win(a, b):
    return a == b or Decimal(max(a, b)) / min(a, b) > PHI


while True:
    a, b = map(int, input().split())
    if a == 0 and b == 0:
        break
    print("A wins" if win(a, b) else "B wins")
