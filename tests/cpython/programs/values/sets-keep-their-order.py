# A set's order comes from its table: the hashes, the collisions, and how it grew.
import sys

state = 1


def pick(n):
    global state
    state = (state * 1103515245 + 12345) % 2**31
    return (state >> 8) % n


class Key:
    def __init__(self, n):
        self.n = n

    def __hash__(self):
        return self.n // 3 * 64

    def __eq__(self, other):
        global asked
        asked = (asked * 31 + self.n * 7 + getattr(other, "n", 0)) % 1000003
        return self.n == getattr(other, "n", None)

    def __repr__(self):
        return f"k{self.n}"


def key(kind):
    n = pick(60)
    return [n * 8, -n << 33, (n, n % 3), Key(n), n / 2][kind]


def operand(kind):
    keys = [key(kind) for _ in range([0, 2, 5, 9, 30, 90][pick(6)])]
    return [set, set, frozenset, list, dict.fromkeys][pick(5)](keys)


MAKERS = "union intersection difference symmetric_difference".split()
CHANGERS = ["update"] + [name + "_update" for name in MAKERS[1:]]
QUESTIONS = "issubset issuperset isdisjoint".split()

asked = 0
for trial in range(40):
    kind, s, seen = trial % 5, set(), []
    for step in range(30):
        choice = pick(8)
        if choice == 0:
            s = getattr(s, MAKERS[pick(4)])(operand(kind))
        elif choice < 3:
            getattr(s, CHANGERS[pick(4)])(operand(kind))
        elif choice == 3:
            seen.append(getattr(s, QUESTIONS[pick(3)])(operand(kind)))
        elif choice == 4:
            seen.extend([s.pop() for _ in range(len(s) // 3)])
        else:
            for _ in range(4):
                [s.add, s.add, s.discard][pick(3)](key(kind))
        seen.append((tuple(s), sys.getsizeof(s)))
    print(list(s)[:8], hash(tuple(seen)), hash(frozenset(s)), asked)

large = set(range(0, 600_000, 7))
print(sys.getsizeof(large), list(large)[:5], large.pop())
