class Guest:
    def __del__(self):
        print("goodbye")


a = b = Guest()
del a
print("one")
b.__del__()
print("two")
b = None
print("three")
