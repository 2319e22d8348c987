class Dial:
    @property
    def level(self):
        return self._level

    @level.setter
    def level(self, value):
        print("set", value)
        if value > 10:
            self.level = value - 10
        self._level = value


dial = Dial()
dial.level = 25
print(dial.level)
