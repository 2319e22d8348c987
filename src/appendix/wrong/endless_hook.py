class Logged:
    def __setattr__(self, name, value):
        setattr(self, name, value)


try:
    Logged().x = 1
except RecursionError:
    print("endless")


class Mended:
    def __setattr__(self, name, value):
        super().__setattr__(name, value)


mended = Mended()
mended.x = 1
print(mended.x)
