def counter():
    total = 0

    def add():
        nonlocal total
        total += 1

    def read():
        return total

    return add, read


add, read = counter()
add()
add()
print(read())
print(add.__closure__[0] is read.__closure__[0])
