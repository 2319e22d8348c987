import gc
import os
import random
import re
import sys
import tempfile


def arenas():
    with tempfile.TemporaryFile("w+") as report:
        stderr = os.dup(2)
        os.dup2(report.fileno(), 2)
        sys._debugmallocstats()
        os.dup2(stderr, 2)
        report.seek(0)
        return int(re.search(r"(\d+) arenas \*", report.read())[1])


numbers = [n + 0.5 for n in range(1_000_000)]
random.Random(1).shuffle(numbers)
del numbers
print("more than 20 arenas, with no float left:", arenas() > 20)
gc.collect()
print("more than 20 arenas, after a collection:", arenas() > 20)
