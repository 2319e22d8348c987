import gc


class Node:
    def __del__(self):
        print("freed")


gc.disable()
a, b = Node(), Node()
a.next, b.next = b, a
del a, b
print("both names are gone")
gc.collect()
