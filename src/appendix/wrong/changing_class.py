import dis


class Busy:
    made = 0

    def __init__(self):
        Busy.made += 1
        self.size = 1


class Quiet:
    counts = {"made": 0}

    def __init__(self):
        Quiet.counts["made"] += 1
        self.size = 1


for cls in Busy, Quiet:
    for _ in range(10_000):
        cls()
    for each in dis.get_instructions(cls.__init__, adaptive=True):
        if each.argval == "size":
            print(cls.__name__, each.opname)
