"""Searching a grid with a heap, a queue and sets of tuples."""

import heapq
from collections import deque

SIZE = 130


def neighbours(x, y):
    for dx, dy in ((0, 1), (1, 0), (0, -1), (-1, 0)):
        if 0 <= x + dx < SIZE and 0 <= y + dy < SIZE:
            yield x + dx, y + dy


def cheapest(start):
    best, heap = {start: 0}, [(0, start)]
    while heap:
        cost, place = heapq.heappop(heap)
        for x, y in neighbours(*place):
            new = cost + (x * 7 + y * 13) % 9 + 1
            if new < best.get((x, y), float("inf")):
                best[x, y] = new
                heapq.heappush(heap, (new, (x, y)))
    return max(best.values())


def reachable(start):
    seen, queue = {start}, deque([start])
    while queue:
        for place in neighbours(*queue.popleft()):
            if place not in seen and sum(place) % 41:
                seen.add(place)
                queue.append(place)
    return len(seen)


print([cheapest((n, n)) + reachable((n * 9, 1)) for n in range(12)])
