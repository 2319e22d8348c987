#!/usr/bin/env python3.14t
import sys
from threading import Thread

rex = object()
kennel, basket = [rex, rex, rex], []
before = sys.getrefcount(rex)

helper = Thread(target=basket.extend, args=[kennel])
helper.start()
helper.join()
print(sys.getrefcount(rex) - before)

basket.pop()
print(sys.getrefcount(rex) - before)
