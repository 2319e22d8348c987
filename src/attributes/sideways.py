class Left:
    def who(self):
        return super().who()


class Right:
    def who(self):
        return "Right"


class Both(Left, Right):
    pass


print(Left.__base__.__name__, Both().who())
