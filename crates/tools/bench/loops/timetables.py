"""itertools, and built-ins that take an iterable or a key."""

from itertools import accumulate, chain, combinations, groupby, islice, product
from operator import itemgetter


def main():
    total = 0
    for week in range(260):
        slots = [
            {"day": day, "room": room, "load": (day * 31 + room * week) % 17}
            for day, room in product(range(7), range(8))
        ]
        clashes = sum(
            1 for a, b in combinations(slots, 2) if abs(a["load"] - b["load"]) < 2
        )
        slots.sort(key=lambda slot: (-slot["load"], slot["day"]))
        for load, group in groupby(slots, key=itemgetter("load")):
            days = [slot["day"] for slot in group]
            total += load * max(days) + any(day > 5 for day in days) + len(set(days))
        for trio in islice(combinations(range(20), 3), 1_000):
            total += all(b - a > 1 for a, b in zip(trio, trio[1:]))
        loads = chain(map(itemgetter("load"), slots), [clashes])
        total += sum(i * load for i, load in enumerate(accumulate(loads)))
    print(total)


main()
