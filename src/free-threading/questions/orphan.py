#!/usr/bin/env python3.14t
from threading import Thread, current_thread


class Dog:
    def __del__(self):
        print("dies in", current_thread().name)


kennel = []
breeder = Thread(target=lambda: kennel.append(Dog()), name="breeder")
breeder.start()
breeder.join()

kennel.clear()
print("cleared")
