import dis


class Dog:
    __slots__ = ["tag", "__dict__"]
    legs = 4

    def bark(self):
        pass

    @property
    def age(self):
        return 7


def warm(expression):
    function = eval("lambda: " + expression)
    for _ in range(10):
        function()
    for each in dis.get_instructions(function, adaptive=True):
        if each.baseopname == "LOAD_ATTR":
            print(f"{expression:12}{each.opname}")


rex = Dog()
rex.name, rex.tag = "Rex", 1
for text in "rex.name rex.tag rex.age rex.legs rex.bark() Dog.legs dis.dis".split():
    warm(text)
