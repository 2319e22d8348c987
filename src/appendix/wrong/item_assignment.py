point = (1, 2)
try:
    point[0] = 5
except TypeError as error:
    print("TypeError:", error)

point = (5, *point[1:])
print(point)
