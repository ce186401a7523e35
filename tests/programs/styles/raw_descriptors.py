import io, os
read = io.BytesIO(os.read(0, os.fstat(0).st_size)).readline
answers = []
while (game := sorted(map(int, read().split())))[0]:
    a, b = game
    answers.append(b"A wins\n" if a == b or b * (b - a) > a * a else b"B wins\n")
os.write(1, b"".join(answers))
os._exit(0)
