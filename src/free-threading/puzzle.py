#!/usr/bin/env python3.14t
from threading import Thread, current_thread


class Dog:
    def __init__(self, name):
        self.name = name

    def __del__(self):
        print(self.name, "dies in", current_thread().name)


def in_helper(job):
    def when_told():
        while not told:
            pass
        job()

    told = False
    helper = Thread(target=when_told, name="helper")
    helper.start()
    told = True
    while helper.is_alive():  # Wait without going to sleep.
        pass


kennel = [Dog("Rex")]
in_helper(kennel.clear)

kennel, basket = [Dog("Fido")], []
in_helper(lambda: basket.extend(kennel))
kennel.clear()
in_helper(basket.clear)
