from handmade import Amount

sugar = Amount(1, "kg")
sugar.__init__(5, "lb")
print(sugar)
