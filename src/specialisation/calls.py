import dis


def area(width, height=1):
    return width * height


class Dog:
    def __init__(self, name):
        self.name = name


for text in ["area(2, 3)", "area(2)", "area(2, height=3)", "Dog('Rex')", "len('Rex')"]:
    function = eval("lambda: " + text)
    for _ in range(10):
        function()
    names = [each.opname for each in dis.get_instructions(function, adaptive=True)]
    print(f"{text:19}{names[1]:21}{names[-2]}")
