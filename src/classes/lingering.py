import gc


class Animal:
    pass


class Dog(Animal):
    pass


del Dog
print(len(Animal.__subclasses__()))
gc.collect()
print(len(Animal.__subclasses__()))
