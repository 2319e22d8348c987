# A call lets go of its variables and then its function. A frame that has outlived its
# call does it the other way round.
class Noisy:
    def __init__(self, name):
        self.name = name

    def __del__(self):
        print(self.name)


def make():
    captured = Noisy("captured")

    def inner(fails):
        first, second = Noisy("first"), Noisy("second")
        if fails:
            raise KeyError(captured.name)

    return inner


make()(False)
try:
    make()(True)
except KeyError:
    print("caught")
