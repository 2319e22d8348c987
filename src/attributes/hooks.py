class Column:
    def __set_name__(self, owner, name):
        print(owner.__name__, "calls me", name)


class Table:
    def __init_subclass__(cls):
        print(cls.__name__, "is a new table")


class Dogs(Table):
    age = Column()


Dogs.weight = Column()
