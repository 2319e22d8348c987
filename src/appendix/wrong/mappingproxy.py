class Dog:
    pass


try:
    Dog.__dict__["legs"] = 4
except TypeError as error:
    print("TypeError:", error)

setattr(Dog, "legs", 4)
print(Dog().legs)
