def firsts(rows):
    for row in rows:
        yield next(iter(row))


try:
    list(firsts(["cat", "", "dog"]))
except RuntimeError as error:
    print("RuntimeError:", error)


def firsts(rows):
    for row in rows:
        yield next(iter(row), None)


print(list(firsts(["cat", "", "dog"])))
