import weakref


class Dog:
    def speak(self):
        return "woof"


rex = Dog()
old = weakref.ref(Dog.speak)
speak = rex.speak
for turn in range(4):
    if turn == 3:
        Dog.speak = lambda self: "yap"
    heard = rex.speak(), speak()
print(heard)
print(old() is None)
del speak
print(old() is None)
