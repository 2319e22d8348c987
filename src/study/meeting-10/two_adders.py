import dis


def make():
    return lambda a, b: a + b


def plus(function):
    return list(dis.get_instructions(function, adaptive=True))[2].opname


for_ints, for_floats = make(), make()
for _ in range(1000):
    for_ints(1, 2)
print(plus(for_floats))
for _ in range(30):
    for_floats(1.5, 2.5)
    for_ints(1, 2)
print(plus(for_floats))
for _ in range(30):
    for_floats(1.5, 2.5)
print(plus(for_ints))
