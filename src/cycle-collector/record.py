import gc
import sys


class Dog:
    pass


for obj in 7000, "bone", [], Dog():
    in_front = sys.getsizeof(obj) - obj.__sizeof__()
    print(type(obj).__name__, in_front, gc.is_tracked(obj))
print(gc.is_tracked(int), gc.is_tracked(Dog))
