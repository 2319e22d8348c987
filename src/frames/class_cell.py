class Watch(type):
    def __new__(meta, name, bases, body):
        cell = body["__classcell__"]
        print(cell is body["speak"].__closure__[0])
        new = super().__new__(meta, name, bases, body)
        print(cell.cell_contents)
        return new


class Dog(metaclass=Watch):
    def speak(self):
        return super().__repr__()


def stray(self):
    return super().__repr__()


Dog.speak = stray
try:
    Dog().speak()
except RuntimeError as error:
    print(error)
