#!/usr/bin/env python3.14t
from ctypes import c_int64, c_uint32
from threading import Thread


def show(address):
    local = c_uint32.from_address(address + 12).value
    shared = c_int64.from_address(address + 16).value >> 2
    print(local, shared)


kennel, basket = [object()], []
address = id(kennel[0])
for _ in range(2):
    helper = Thread(target=basket.extend, args=[kennel])
    helper.start()
    helper.join()
show(address)
basket.pop()
show(address)
basket.extend(kennel)
show(address)
