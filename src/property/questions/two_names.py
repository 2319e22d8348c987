class Paint:
    def read(self):
        return "red"

    colour = property(read)
    color = colour


print(Paint.colour.__name__, Paint.color.__name__)
