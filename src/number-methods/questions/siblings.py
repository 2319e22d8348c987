class Level(int):
    def __radd__(self, other):
        return "level"


print(1 + Level(1), True + Level(1))
