from handmade import Amount

for name in "__add__", "__radd__", "__new__", "unit":
    print(name, type(vars(Amount)[name]).__name__)

HEAPTYPE = 1 << 9
print(bool(Amount.__flags__ & HEAPTYPE))
try:
    Amount.colour = "red"
except TypeError as error:
    print(error)
