import dis


def add(a, b):
    return a + b


def counter():
    plus = list(dis.get_instructions(add, adaptive=True))[2]
    at = plus.offset + 2
    return int.from_bytes(add.__code__._co_code_adaptive[at : at + 2], "little") >> 4


for call in range(1, 300):
    is_due = counter() == 0
    add([], [])
    if is_due:
        print("tried on call", call)
