#!/usr/bin/env python3.14t
from threading import Barrier, Thread

barks, heard = 0, []
both_have_read = Barrier(2)


def one():
    both_have_read.wait()
    return 1


def bark():
    global barks
    barks += one()
    heard.append("woof")


dogs = [Thread(target=bark), Thread(target=bark)]
for dog in dogs:
    dog.start()
for dog in dogs:
    dog.join()
print(barks, len(heard))
