#!/usr/bin/env python3.14t
from threading import Thread


def take(who):
    try:
        print(who, next(tickets))
    except (ValueError, StopIteration) as error:
        print(who, type(error).__name__)


def in_helper():
    helper = Thread(target=take, args=["helper"])
    helper.start()
    helper.join()


def numbers():
    yield 1
    in_helper()
    yield 2
    yield 3


tickets = numbers()
in_helper()
take("main")
take("main")
