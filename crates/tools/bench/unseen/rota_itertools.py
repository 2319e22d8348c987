"""Score staff rotas with itertools and operator."""

from itertools import (
    accumulate,
    batched,
    chain,
    combinations,
    groupby,
    pairwise,
    starmap,
)
from operator import itemgetter, sub

ROUNDS = 560


def score(salt):
    hours = [(i * 11 + salt) % 13 for i in range(16)]
    rows = []
    for team in combinations(hours, 4):
        gaps = starmap(sub, pairwise(team))
        rows.append((sum(team) % 10, max(accumulate(gaps)), team))
    rows.sort(key=itemgetter(0, 1))
    total = 0
    for key, group in groupby(rows, itemgetter(0)):
        shifts = chain.from_iterable(map(itemgetter(2), group))
        total += key * sum(map(max, batched(shifts, 7)))
    return total


print(sum(score(salt) for salt in range(ROUNDS)))
