import dis


class Person:
    name = property(lambda self: "Ada")


def read(person):
    return person.name


for _ in range(100):
    read(Person())

for instruction in dis.get_instructions(read, adaptive=True):
    if "ATTR" in instruction.opname:
        print(instruction.opname)
