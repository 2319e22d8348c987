class Dog:
    @staticmethod
    def sound():
        return "woof"


stored = vars(Dog)["sound"]
Dog.sound = Dog.sound
try:
    Dog().sound()
except TypeError as error:
    print("TypeError:", error)

Dog.sound = stored
print(Dog().sound())
