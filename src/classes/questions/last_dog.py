import gc

Animal = type("Animal", (), {})
rex = type("Dog", (Animal,), {})()
gc.collect()
print(len(Animal.__subclasses__()))
del rex
print(len(Animal.__subclasses__()))
gc.collect()
print(len(Animal.__subclasses__()))
