class Basket:
    @property
    def items(self):
        return self._items

    @items.setter
    def items(self, value):
        print("set", value)
        self._items = value


basket = Basket()
basket.items = []
basket.items.append(1)
basket.items += [2]
