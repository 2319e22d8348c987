big = 10**400
print(big / 10**399)
try:
    big / 1e300
except OverflowError as error:
    print(error)
