class Animal:
    def speak(self):
        return "..."

    sound = property(speak)
    noise = property(lambda self: self.speak())


class Cat(Animal):
    def speak(self):
        return "miaow"


print(Cat().sound, Cat().noise)
