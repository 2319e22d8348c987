import dis


def add(a, b):
    return a + b


for instruction in dis.get_instructions(add):
    print(instruction.opname)
