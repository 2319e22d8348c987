"""Pass readings through a pipeline of generators into a coroutine."""

ROUNDS = 23000


def burst(seed):
    for i in range(200):
        yield (seed * 13 + i * i) % 251


def readings():
    for seed in range(ROUNDS):
        yield from burst(seed)


def deltas(values):
    last = 0
    for value in values:
        yield value - last
        last = value


def tally():
    total = 0
    while True:
        total += yield total


def main():
    sink = tally()
    result = next(sink)
    for jump in (abs(d) for d in deltas(readings()) if d % 3):
        result = sink.send(jump)
    print(result)


main()
