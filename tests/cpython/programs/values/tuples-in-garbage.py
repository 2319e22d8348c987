# Whether a tuple of numbers counts as garbage depends on how it was made.
import gc

gc.disable()
n = int("1000")
row, pair = [n, n], (n, n)


def gather(*args):
    return args


def total(value):
    cycle = [value]
    cycle.append(cycle)
    del value, cycle
    return gc.collect()


for source in """(n, n); (n, int); (n, (n, n)); (*row,); tuple(row); tuple(range(3)); pair + pair; pair * 2
(n, n, n)[1:]; gather(n, n); next(zip(row, row)); [*enumerate(row)]; [*{n: n, 1: 1}.items()]; divmod(n, 3)
'a b'.partition(' '); n.as_integer_ratio(); ValueError(n); zip(row, row); enumerate(row); {n: n}.popitem()
iter({n: n}.items())""".replace("\n", "; ").split("; "):
    code = compile(source, "", "eval")
    gc.collect()
    print(source, total(eval(code)))

# Once it has survived a collection, it is left out, and so is a tuple that holds it.
kept = [((n, n), int, pair + pair)]
gc.collect()
gc.collect()
print(total(kept.pop()))


# An iterator keeps the tuple that it gave last, to fill again.
class Noisy:
    def __del__(self):
        print("free")


for make in [lambda items: zip(items), enumerate]:
    pairs = make(Noisy() for _ in range(3))
    next(pairs)
    print("first dropped")
    held = next(pairs)
    gc.collect()
    print("second held", next(pairs) is held)
    del held
    print("second dropped")
    del pairs
