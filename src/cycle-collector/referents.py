import gc


class Dog:
    pass


rex = Dog()
rex.name = "Rex"
for obj in [7000, "bone"], rex, 7000:
    print(" ".join(type(each).__name__ for each in gc.get_referents(obj)) or "-")
