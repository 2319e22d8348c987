"""Cycles, for the collector."""


class Link:
    def __init__(self, previous):
        self.previous = previous
        self.next = None
        self.tags = []


def main():
    kept = []
    for turn in range(30_000):
        first = last = Link(None)
        for _ in range(15):
            last.next = Link(last)
            last = last.next
        last.next = first
        if turn % 10 == 0:
            kept.append(first)
    print(len(kept))


main()
