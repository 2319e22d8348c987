import dis


def add(a, b):
    return a + b


def plus():
    return list(dis.get_instructions(add, adaptive=True))[2].opname


for value in [1, 0.5, []]:
    before, calls = plus(), 0
    while plus() == before:
        add(value, value)
        calls += 1
    print(calls, "calls with", type(value).__name__, "and it is", plus())
