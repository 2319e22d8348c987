class Dog:
    __name__ = "Rex"


print(Dog.__name__, Dog().__name__)
print(hasattr(Dog, "__mro__"), hasattr(Dog(), "__mro__"))
