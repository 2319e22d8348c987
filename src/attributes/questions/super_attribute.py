class Base:
    size = "base"

    def measure(self):
        return self.size


class Child(Base):
    size = "child"

    def report(self):
        self.size = "instance"
        print(super().size, super().measure())


Child().report()
