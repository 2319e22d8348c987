try:
    str.shout = lambda self: self.upper()
except TypeError as error:
    print("TypeError:", error)


class Text(str):
    def shout(self):
        return self.upper()


print(Text("hello").shout())
