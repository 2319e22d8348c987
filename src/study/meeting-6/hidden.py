class Order:
    price = 5

    @property
    def total(self):
        return self.prise * 2

    def __getattr__(self, name):
        raise AttributeError(f"no field called {name}")


try:
    print(Order().total)
except AttributeError as error:
    print(error)
print(hasattr(Order(), "total"), hasattr(Order, "total"))
