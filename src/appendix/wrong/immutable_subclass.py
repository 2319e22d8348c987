class Shout(str):
    def __init__(self, text):
        self = text.upper()


print(Shout("hello"))


class Shout(str):
    def __new__(cls, text):
        return super().__new__(cls, text.upper())


print(Shout("hello"))
