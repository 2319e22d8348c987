# Long sorts make the same comparisons, even if they lie or raise.
def rnd(seed):
    s = [seed]

    def f(n):
        s[0] = (s[0] * 1103515245 + 12345) % 2**31
        return (s[0] >> 8) % n

    return f


class K:
    def __init__(self, v, i):
        self.v = v
        self.i = i

    def __lt__(self, other):
        global h, n
        n += 1
        h = (h * 31 + self.i * 1009 + other.i) % 1000000007
        if n == limit:
            raise KeyError
        return self.v < other.v if not crazy else (h >> 3) % 5 < 2


for seed in range(30):
    r = rnd(seed)
    size = [63, 64, 65, 130, 300, 700][seed % 6]
    vals = []
    while len(vals) < size:
        k = r(4)
        m = r(90) + 1
        b = r(500)
        vals += (
            [r(500) for _ in range(m)]
            if k == 0
            else list(range(b, b + m))
            if k == 1
            else list(range(b, b - m, -1))
            if k == 2
            else [b] * m
        )
    items = [K(v, i) for i, v in enumerate(vals[:size])]
    h = n = 0
    limit = size * 2 if seed % 5 == 0 else -1
    crazy = seed % 7 == 0
    try:
        items.sort(reverse=seed % 4 == 0)
    except KeyError:
        pass
    print(seed, n, h, hash(tuple(k.i for k in items)))
