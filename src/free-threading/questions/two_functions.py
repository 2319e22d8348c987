#!/usr/bin/env python3.14t
import weakref


def train():
    def sit():
        pass

    return sit


trick = train()
weak = [weakref.ref(train), weakref.ref(trick)]
del train, trick
print(["gone" if ref() is None else "alive" for ref in weak])
