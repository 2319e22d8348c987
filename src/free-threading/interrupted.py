#!/usr/bin/env python3.14t
from threading import Thread

queue = []


def dogs():
    yield "Rex"
    helper = Thread(target=queue.append, args=["a cat"])
    helper.start()
    helper.join()
    yield "Fido"


queue.extend(dogs())
print(queue)
