from handmade import Amount

milk = Amount(1, "litre")
milk.unit = "pint"
print(milk)

for statement in "del milk.unit", "milk.value = 2", "milk.colour = 'white'":
    try:
        exec(statement)
    except AttributeError as error:
        print(error)
