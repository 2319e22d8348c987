import array
import ctypes
import gc
import os
import resource


def in_a_child(what, work):
    if os.fork() == 0:
        before = resource.getrusage(resource.RUSAGE_SELF).ru_minflt
        work()
        pages = resource.getrusage(resource.RUSAGE_SELF).ru_minflt - before
        megabytes = pages * resource.getpagesize() // 2**20
        print(f"{what}: {round(megabytes, -1)} MB copied", flush=True)
        os._exit(0)
    os.wait()


numbers = [n + 0.5 for n in range(1_000_000)]
packed = array.array("d", numbers)
in_a_child("len of the list", lambda: len(numbers))
in_a_child("sum of the list", lambda: sum(numbers))
in_a_child("sum of the array", lambda: sum(packed))

for number in numbers:  # Never do this in a real program.
    ctypes.c_uint32.from_address(id(number)).value = 3 << 30
in_a_child("sum of immortals", lambda: sum(numbers))

rows = [[] for _ in range(500_000)]
in_a_child("a collection", gc.collect)
gc.freeze()
in_a_child("a collection, frozen", gc.collect)
in_a_child("a loop, frozen", lambda: sum(map(len, rows)))
