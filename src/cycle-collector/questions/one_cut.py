import gc


class Link:
    def __del__(self):
        print("freed", self.name)


gc.disable()
a, b = Link(), Link()
a.name, a.next, b.name, b.next = "a", b, "b", a
del b
a.next = None
print("cut")
del a
print("end")
