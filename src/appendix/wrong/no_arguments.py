class Dog:
    def _init_(self, name):
        self.name = name


try:
    Dog("Rex")
except TypeError as error:
    print("TypeError:", error)

Dog.__init__ = Dog._init_
print(Dog("Rex").name)
