class Dog:
    def __init__(self):
        self.age = property(lambda self: 3)

    @property
    def legs(self):
        return 4


print(type(Dog.legs), type(Dog().age))
print(Dog().legs)
