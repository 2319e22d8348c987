from dataclasses import dataclass


class Animal:
    def __init_subclass__(cls):
        print("registering", cls.__name__)


@dataclass(slots=True)
class Dog(Animal):
    name: str
