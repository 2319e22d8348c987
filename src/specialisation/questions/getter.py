class Meter:
    ticks = []

    @property
    def reading(self):
        self.ticks.append(1)
        return 0


meter = Meter()
for _ in range(10):
    meter.reading
print(len(Meter.ticks))
