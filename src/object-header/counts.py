import sys

number = int("7000")
print(sys.getrefcount(number) - 1)
alias = number
print(sys.getrefcount(number) - 1)
box = [number, number]
print(sys.getrefcount(number) - 1)
del alias, box
print(sys.getrefcount(number) - 1)
