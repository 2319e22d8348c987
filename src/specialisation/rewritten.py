import dis


def add(a, b):
    return a + b


def show(when):
    names = [each.opname for each in dis.get_instructions(add, adaptive=True)]
    print(when, names[2])


show("before any call:  ")
add(1, 2)
show("after one call:   ")
add(1, 2)
show("after two:        ")
print(add("py", "thon"))
show("after two strings:")
