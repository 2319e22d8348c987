class Basket:
    @property
    def items(self):
        return self._items

    @items.setter
    def items(self, value):
        print("checking", value)
        self._items = value


basket = Basket()
basket.items = ["egg"]
basket.items.append("ham")
basket.items += ["jam"]
