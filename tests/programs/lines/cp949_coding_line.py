# -*- coding: cp949 -*-
# 유클리드 게임
while True:
    a, b = sorted(map(int, input().split()))
    if a != 0:
        break
    print('A wins' if a == b or b * (b - a) > a * a else 'B wins')
