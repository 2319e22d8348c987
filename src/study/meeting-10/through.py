import weakref


class Dog:
    def __del__(self):
        print("freed")

    def bark(self):
        return type(self).__name__


rex = Dog()
stand_in = weakref.proxy(rex)
print(stand_in.bark(), Dog.bark(stand_in))
bark = stand_in.bark
del rex
print("no rex")
del bark
print("no bark")
