def bounds(numbers):
    min(numbers), max(numbers)


try:
    low, high = bounds([3, 1, 2])
except TypeError as error:
    print("TypeError:", error)


def bounds(numbers):
    return min(numbers), max(numbers)


low, high = bounds([3, 1, 2])
print(low, high)
