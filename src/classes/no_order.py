Pet = type("Pet", (), {})
Bird = type("Bird", (), {})
Parrot = type("Parrot", (Pet, Bird), {})
Hen = type("Hen", (Bird, Pet), {})
try:
    type("Hybrid", (Parrot, Hen), {})
except TypeError as error:
    print(error)
