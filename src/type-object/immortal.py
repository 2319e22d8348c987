import sys


class Dog:
    pass


print(sys._is_immortal(int), sys._is_immortal(Dog))
