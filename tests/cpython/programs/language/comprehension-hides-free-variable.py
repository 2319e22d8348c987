# In a class body, a comprehension's variable can share its name with a free one.
def outer(y):
    class Body:
        print([eval("y") for y in "ab"], [locals()["y"] for y in "cd"])
        print(list(y for _ in "e"))


outer(0)


# So can one in a function.
def enclosing(y):
    def function():
        print([locals()["y"] for y in "ab"], y)

    function()


enclosing(0)
