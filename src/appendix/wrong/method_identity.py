class Dog:
    def bark(self):
        pass


rex = Dog()
print(rex.bark is rex.bark, rex.bark == rex.bark)
