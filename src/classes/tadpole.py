import gc

Animal = type("Animal", (), {})
Frog = type("Frog", (Animal,), {})
pet = type("Tadpole", (Animal,), {})()

gc.collect()
print(*[cls.__name__ for cls in Animal.__subclasses__()])
pet.__class__ = Frog
gc.collect()
print(*[cls.__name__ for cls in Animal.__subclasses__()])
