"""Simulate a clinic with a heap of named tuples, bisect and a Counter."""

import heapq
from bisect import bisect_left, insort
from collections import Counter, namedtuple

ROUNDS = 600000
Visit = namedtuple("Visit", "due urgency ticket")


def main():
    waiting, recent = [], []
    ranks = Counter()
    for ticket in range(ROUNDS):
        visit = Visit(ticket + ticket * 7919 % 900, ticket % 5, ticket)
        heapq.heappush(waiting, visit)
        if len(waiting) > 400:
            visit = heapq.heappop(waiting)
            wait = ticket - visit.ticket
            insort(recent, wait)
            ranks[visit.urgency] += bisect_left(recent, wait)
            if len(recent) > 200:
                del recent[::2]
    print(ranks.total(), ranks.most_common(1))


main()
