"""Regular expressions, counters, formatting and wrapping."""

import re
import textwrap
from collections import Counter, defaultdict, namedtuple

Sale = namedtuple("Sale", "day shop pounds")
LINE = re.compile(r"(?P<day>\d{4}-\d\d-\d\d) shop=(\w+) total=(\d+\.\d+)")


def main():
    shops, by_day, size = Counter(), defaultdict(list), 0
    for n in range(70_000):
        line = "2020-%02d-%02d shop=s%d total=%.2f" % (n % 12, n % 28, n % 31, n / 7)
        found = LINE.match(line)
        sale = Sale(found["day"], found.group(2), float(found.group(3)))
        shops[sale.shop] += 1
        by_day[sale.day].append(sale)
        size += len(f"{sale.shop:<6}|{sale.pounds:>10,.1f}|{n:05d}".strip().split("|"))
    for day, sales in sorted(by_day.items()):
        prose = " ".join(f"{s.shop} took {round(s.pounds)}." for s in sales[:250])
        size += len(textwrap.fill(re.sub(r"\d+", "N", prose).title(), 60))
    print(size, shops.most_common(2))


main()
