class Dog:
    pass


rex = Dog()


class Dog:
    def speak(self):
        return super(Dog, self).__repr__()


try:
    Dog.speak(rex)
except TypeError as error:
    print("TypeError:", error)

print(type(rex) is Dog, isinstance(rex, Dog))
