class Mixin:
    pass


class Stack(Mixin, list):
    pass


print(Stack.__bases__)
print(Stack.__mro__)
print(Stack.__base__)
