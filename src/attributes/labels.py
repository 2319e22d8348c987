def bark():
    return "woof"


speak = bark
del bark
speak.volume = 11
print(speak.__name__, speak(), speak.__dict__)


class Dog:
    def bark(self):
        return "woof"


print(type(Dog.bark) is type(speak), Dog.bark.__qualname__)
