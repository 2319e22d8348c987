#!/usr/bin/env python3.14t
from threading import Barrier, Thread

bones, eaten = ["bone"], []
both_have_looked = Barrier(2)


def eat():
    if bones:
        both_have_looked.wait()
        try:
            eaten.append(bones.pop())
        except IndexError as error:
            print(error)


helper = Thread(target=eat)
helper.start()
eat()
helper.join()
print(eaten)
