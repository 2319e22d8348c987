import gc
import os
import re
import sys
import tempfile


def megabytes():
    """How much memory CPython says that it holds for small objects."""
    with tempfile.TemporaryFile("w+") as report:
        stderr = os.dup(2)
        os.dup2(report.fileno(), 2)  # Catch what is written to standard error.
        sys._debugmallocstats()
        os.dup2(stderr, 2)
        report.seek(0)
        return int(re.search(r"(\d+) arenas \*", report.read())[1])


start = megabytes()
for chosen in slice(40), slice(None, None, 25_000):
    numbers = [n + 0.5 for n in range(1_000_000)]
    before = round(megabytes() - start, -1)
    numbers = numbers[chosen]
    gc.collect()
    after = round(megabytes() - start, -1)
    print(f"{len(numbers)} kept: from {before} MB to {after} MB")
