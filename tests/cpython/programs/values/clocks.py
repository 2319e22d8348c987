# The clocks go forward, and sleep waits for them.
import time


def t(f, *args, **kwargs):
    try:
        print(repr(f(*args, **kwargs)))
    except Exception as error:
        print(type(error).__name__, error)


before, precise = time.monotonic(), time.perf_counter_ns()
print(time.sleep(0.02), time.monotonic() - before >= 0.019)
print(time.perf_counter_ns() - precise >= 19_000_000, type(precise))
print(time.time() > 1.7e9, abs(time.time_ns() / 1e9 - time.time()) < 60)
for length in -1, "1", float("nan"), 1e300:
    t(time.sleep, length)
t(time.time, 1)
