import array
import os
import resource


def pages_copied():
    return resource.getrusage(resource.RUSAGE_SELF).ru_minflt


prices = [n + 0.5 for n in range(1_000_000)]
for data in prices, array.array("d", prices):
    if os.fork() == 0:
        before = pages_copied()
        max(data)
        copied = (pages_copied() - before) * resource.getpagesize()
        print(type(data).__name__, "was copied:", copied > 5_000_000, flush=True)
        os._exit(0)
    os.wait()
