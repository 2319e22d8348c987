#!/usr/bin/env python3.14t
import sys
from threading import Thread

kennel, basket = [object()], []


def after_a_helper_takes_it():
    helper = Thread(target=basket.extend, args=[kennel])
    helper.start()
    helper.join()
    return kennel[0]


print("GIL enabled:", sys._is_gil_enabled())
