try:
    str.upper(5)
except TypeError as error:
    print("TypeError:", error)

print(str.upper(str(5)))
