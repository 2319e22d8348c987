#!/usr/bin/env python3.14t
from threading import Barrier, Thread

bowls, mine = {}, []
both = Barrier(2)


def new_bowl():
    both.wait()
    return []


def feed():
    mine.append(bowls.setdefault("Rex", new_bowl()))


helper = Thread(target=feed)
helper.start()
feed()
helper.join()
print(len(mine), mine[0] is mine[1])
