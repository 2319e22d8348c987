class Settings:
    only = None

    def __new__(cls, colour):
        if cls.only is None:
            cls.only = object.__new__(cls)
        return cls.only

    def __init__(self, colour):
        self.colour = colour


first, second = Settings("red"), Settings("blue")
print(first is second, first.colour)
