from handmade import Amount

try:
    print(sum([Amount(1, "kg"), Amount(2, "kg")]))
except (TypeError, ValueError) as error:
    print(error)
