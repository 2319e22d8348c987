import gc

saved = []


class Climber:
    def __del__(self):
        saved.append(self.partner)


gc.collect()
a, b = Climber(), Climber()
a.partner, b.partner = b, a
del a, b
print(gc.collect(), len(saved))
