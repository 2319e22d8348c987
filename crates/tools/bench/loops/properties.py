class Gauge:
    def __init__(self):
        self._level = 0

    @property
    def level(self):
        return self._level

    @level.setter
    def level(self, value):
        if value < 0:
            raise ValueError("below empty")
        self._level = value


def main():
    gauge = Gauge()
    for n in range(2_000_000):
        gauge.level = gauge.level + n % 3
    print(gauge.level)


main()
