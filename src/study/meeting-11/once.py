#!/usr/bin/env python3.14t
from functools import cached_property
from threading import Barrier, Thread

both_are_here = Barrier(2)


class Kennel:
    @cached_property
    def dogs(self):
        both_are_here.wait()
        return []


def admit(name):
    kennel.dogs.append(name)


kennel = Kennel()
helper = Thread(target=admit, args=["Rex"])
helper.start()
admit("Fido")
helper.join()
print(len(kennel.dogs))
