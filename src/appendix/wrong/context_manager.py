class Door:
    def close(self):
        print("closed")


try:
    with Door():
        pass
except TypeError as error:
    print("TypeError:", error)

Door.__enter__ = lambda self: self
Door.__exit__ = lambda self, *exception: self.close()
with Door():
    pass
