e = 2.718
try:
    1 / 0
except ZeroDivisionError as e:
    pass

try:
    print(e)
except NameError as error:
    print(error)
