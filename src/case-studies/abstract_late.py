from abc import ABC, abstractmethod


class Store(ABC):
    @abstractmethod
    def save(self): ...


class Disk(Store):
    pass


class Memory(dict, Store):
    pass


Disk.save = lambda self: "saved"

for cls in Memory, Disk:
    try:
        cls()
        print("made a", cls.__name__)
    except TypeError as error:
        print(error)
