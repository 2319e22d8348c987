import dis


class Plain:
    pass


class Shadowed:
    x = Plain()


class Busy:
    reads = 0


def count(obj):
    Busy.reads += 1


def read_often(label, obj, meanwhile):
    obj.x = 1
    read = eval("lambda obj: obj.x")
    for _ in range(10_000):
        meanwhile(obj)
        read(obj)
    print(label, list(dis.get_instructions(read, adaptive=True))[2].opname)


read_often("left alone:", Plain(), id)
read_often("shadowed:  ", Shadowed(), id)
read_often("busy class:", Busy(), count)
read_often("after vars:", Plain(), vars)
