class Dial:
    _level = 0

    @property
    def level(self):
        return self._level

    @level.setter
    def level(self, value):
        return min(value, 10)


dial = Dial()
dial.level = 11
print(dial.level, vars(dial))
