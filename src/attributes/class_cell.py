class Dog:
    def quiet(self):
        return None

    def asks(self):
        return super()


print(Dog.quiet.__closure__)
print(Dog.asks.__code__.co_freevars, Dog.asks.__closure__[0].cell_contents)
