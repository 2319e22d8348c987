class Row(tuple):
    def __init__(self, items):
        pass


class Stack(list):
    def __init__(self, items):
        pass


print(len(Row("abc")), len(Stack("abc")))
