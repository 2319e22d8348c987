class Team:
    def __iter__(self):
        return ["Ada", "Alan"]


try:
    list(Team())
except TypeError as error:
    print("TypeError:", error)

Team.__iter__ = lambda self: iter(["Ada", "Alan"])
print(list(Team()))
