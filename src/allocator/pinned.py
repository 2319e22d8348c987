import gc
import os
import re
import sys
import tempfile


def statistics():
    with tempfile.TemporaryFile("w+") as report:
        stderr = os.dup(2)
        os.dup2(report.fileno(), 2)
        sys._debugmallocstats()
        os.dup2(stderr, 2)
        report.seek(0)
        text = report.read()
    pools = re.search(r"\n +1 +32 +(\d+)", text)[1]
    return int(pools), int(re.search(r"(\d+) arenas \*", text)[1])


def show(when):
    gc.collect()
    pools, arenas = (round(a - b, -1) for a, b in zip(statistics(), start))
    print(f"{when}: {pools} pools in {arenas} arenas")


start = statistics()
numbers = [n + 0.5 for n in range(1_000_000)]
show("a million")
numbers = numbers[::25_000]
show("forty")
del numbers
show("none")
