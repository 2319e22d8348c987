print(2**10, 2**-1)
print(pow(2, 10, 1000), pow(2, 10**100, 1000))
try:
    pow(2, 10, 1000.0)
except TypeError as error:
    print(error)
