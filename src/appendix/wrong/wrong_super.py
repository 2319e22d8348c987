class Base:
    def greet(self):
        return ["Base"]


class Left(Base):
    def greet(self):
        return ["Left", *super().greet()]


class Right(Base):
    def greet(self):
        return ["Right", *super().greet()]


class Both(Left, Right):
    pass


print(Left().greet(), Both().greet())
