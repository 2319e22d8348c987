price = "3"
try:
    price * 1.5
except TypeError as error:
    print("TypeError:", error)

print(price * 2, float(price) * 1.5)
