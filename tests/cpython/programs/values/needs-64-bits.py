# Lengths and positions past 32 bits, which the browser's build refuses by name.
print(len(range(2**40)))
try:
    [1][2**40]
except IndexError as error:
    print(error)
