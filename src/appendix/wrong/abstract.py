from abc import ABC, abstractmethod


class Shape(ABC):
    @abstractmethod
    def area(self): ...


class Square(Shape):
    pass


try:
    Square()
except TypeError as error:
    print("TypeError:", error)


class Square(Shape):
    def area(self):
        return 1


print(Square().area())
