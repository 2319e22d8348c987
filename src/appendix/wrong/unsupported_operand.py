age = "36"
try:
    1 + age
except TypeError as error:
    print("TypeError:", error)

print(1 + int(age))
