from handmade import Amount


class Generous(Amount):
    @property
    def value(self):
        return super().value * 10


sugar = Generous(1, "kg")
print(sugar.value)
print((sugar + sugar).value)
vars(sugar)["unit"] = "lb"
print(sugar.unit)
