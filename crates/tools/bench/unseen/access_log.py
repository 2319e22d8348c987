"""Parse and anonymise log lines with regular expressions."""

import re
from collections import defaultdict

ROUNDS = 260000
LINE = re.compile(r'(?P<user>\w+)@\S+ "(?P<verb>GET|PUT) (?P<path>[^"]+)" (\d{3})$')
NUMBER = re.compile(r"\d+")


def main():
    totals = defaultdict(int)
    for i in range(ROUNDS):
        verb = ("GET", "PUT", "BAD")[i % 3]
        line = (
            f'u{i % 97}@node-{i % 5} "{verb} /shop/{i}/item?page={i % 9}" {200 + i % 4}'
        )
        if found := LINE.match(line):
            route = NUMBER.sub(lambda m: "#" * len(m[0]), found["path"])
            totals[route] += int(found[4]) + len(re.split(r"[/?=]", route))
        else:
            totals["other"] += len(re.findall(r"[a-z]+", line))
    print(len(totals), sum(totals.values()))


main()
