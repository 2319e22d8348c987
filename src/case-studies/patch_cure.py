from contextlib import contextmanager


@contextmanager
def patched(target, name, fake):
    before = dict(vars(target))
    setattr(target, name, fake)
    try:
        yield
    finally:
        if name in before:
            setattr(target, name, before[name])
        else:
            delattr(target, name)


class Shop:
    @staticmethod
    def hour():
        return 9

    @property
    def is_open(self):
        return True


shop = Shop()
with patched(Shop, "hour", staticmethod(lambda: 23)), patched(Shop, "is_open", False):
    print("during:", shop.hour(), shop.is_open)
print("after:", shop.hour(), shop.is_open)
