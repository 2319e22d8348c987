#!/usr/bin/env python3.14t
from threading import Thread

dogs = ["Rex", "Fido", "Bo"]


def length(name):
    if name == "Fido":
        helper = Thread(target=lambda: print(dogs))
        helper.start()
        helper.join()
    return len(name)


dogs.sort(key=length)
print(dogs)
