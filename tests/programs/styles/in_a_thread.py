import sys, threading
sys.setrecursionlimit(10**6)
threading.stack_size(1 << 26)
input = open("/dev/stdin").readline
def wins(a, b):
    return a == b or b >= 2 * a or not wins(b - a, a)
def main():
    while True:
        a, b = sorted(map(int, input().split()))
        if not a:
            break
        print("AB"[not wins(a, b)], "wins")
if __name__ == "__main__":
    threading.Thread(target=main).start()
