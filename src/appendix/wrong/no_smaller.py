import gc
import os
import re
import sys
import tempfile


def report(when):
    gc.collect()
    with tempfile.TemporaryFile("w+") as file:
        stderr = os.dup(2)
        os.dup2(file.fileno(), 2)
        sys._debugmallocstats()
        os.dup2(stderr, 2)
        file.seek(0)
        unused = int(re.search(r"(\d+) unused pools", file.read())[1])
    print(f"{when}: more than 20 MB held but unused: {unused * 16384 > 20 * 2**20}")


names = [f"customer {n}" for n in range(500_000)]
wanted = [name for name in names if name.endswith("0000")]
del names
report("from a list")

del wanted
names = (f"customer {n}" for n in range(500_000))
wanted = [name for name in names if name.endswith("0000")]
report("from a generator")
