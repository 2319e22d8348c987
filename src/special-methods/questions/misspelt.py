class Order:
    price = 5

    @property
    def total(self):
        return self.prise * 2

    def __getattr__(self, name):
        raise AttributeError("no " + name)


try:
    print(Order().total)
except AttributeError as error:
    print(error)
