class Dog:
    def speak(self):
        return self.name + " barks"


rex = Dog()
rex.name = "Rex"
later = rex.speak
Dog.speak = lambda self: self.name + " howls"
rex.name = "King"
print(later())
