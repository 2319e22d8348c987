from abc import ABC, abstractmethod, update_abstractmethods
from collections import UserDict


class Store(ABC):
    @abstractmethod
    def save(self): ...


class Disk(Store):
    pass


class Memory(UserDict, Store):
    pass


Disk.save = lambda self: "saved"
update_abstractmethods(Disk)

for cls in Memory, Disk:
    try:
        cls()
        print("made a", cls.__name__)
    except TypeError as error:
        print(error)
