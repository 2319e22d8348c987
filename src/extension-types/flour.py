from handmade import Amount

flour = Amount(2, "kg") + Amount(0.5, "kg")
print(flour, flour.value)
try:
    flour + Amount(3, "eggs")
except ValueError as error:
    print(error)
