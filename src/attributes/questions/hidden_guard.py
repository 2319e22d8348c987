class Guard:
    def __get__(self, instance, owner):
        return "guard"

    def __set__(self, instance, value):
        pass


class Base:
    door = Guard()


class Child(Base):
    door = "class"


child = Child()
child.door = "instance"
print(child.door)
