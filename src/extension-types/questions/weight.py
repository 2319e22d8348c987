from handmade import Amount


class Weight(Amount):
    pass


Weight.colour = "white"
total = Weight(1, "kg") + Weight(2, "kg")
print(type(total).__name__, hasattr(total, "colour"))
