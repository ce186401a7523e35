import atexit, io, sys
out = io.StringIO()
sys.stdout = out
atexit.register(lambda: sys.__stdout__.write(out.getvalue()))
for line in open(0):
    a, b = sorted(map(int, line.split()))
    if a == 0:
        exit()
    print("A wins" if a == b or b * (b - a) > a * a else "B wins")
