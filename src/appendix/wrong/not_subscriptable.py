def scores():
    [70, 85]


try:
    scores()[0]
except TypeError as error:
    print("TypeError:", error)


def scores():
    return [70, 85]


print(scores()[0])
