import sys


class Dog:
    pass


before = sys.getrefcount(Dog)
pack = [Dog(), Dog(), Dog()]
print(sys.getrefcount(Dog) - before)
