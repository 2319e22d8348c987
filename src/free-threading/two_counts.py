#!/usr/bin/env python3.14t
from ctypes import c_int64, c_size_t, c_uint32
from threading import Thread


def show(address):
    owner = c_size_t.from_address(address).value
    local = c_uint32.from_address(address + 12).value
    shared = c_int64.from_address(address + 16).value
    print("owned" if owner else "unowned", local, shared >> 2)


kennel, basket = [object()], []
address = id(kennel[0])
show(address)

helper = Thread(target=basket.extend, args=[kennel])
helper.start()
helper.join()
show(address)

kennel.clear()
show(address)
