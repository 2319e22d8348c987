class Dog:
    def bark():
        return "woof"

    def growl(self):
        return "grr"


try:
    Dog().bark()
except TypeError as error:
    print("TypeError:", error)

print(Dog().growl())
