def greet(self):
    return "I am " + self.name


class Dog:
    hello = greet


rex = Dog()
rex.name = "Rex"
method = rex.hello
print(Dog.hello is greet, method.__func__ is greet, method.__self__ is rex)
print(method())

rex.own = greet
try:
    rex.own()
except TypeError as error:
    print(error)
