# What only `sys` holds dies after `sys.stdout` has become None, and so says nothing.
import builtins
import sys


class D:
    def __init__(self, name):
        self.name = name

    def __del__(self):
        print("del", self.name)


sys.public = D("sys.public")
sys._private = D("sys._private")
sys.last_value = D("sys.last_value")
sys.argv.append(D("sys.argv"))
sys.path.append(D("sys.path"))
builtins.added = D("builtins.added")
builtins._ = D("builtins._")
held_by_the_class = D("global")
