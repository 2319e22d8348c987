"""A base's list of subclasses and the table of interned strings do not own what is in them."""

import gc
import sys


class Base:
    pass


class Witness:
    def __del__(self):
        global saved
        saved = self.owner
        print("finalizing", Base.__subclasses__())


class Kept(Base):
    pass


class Lost(Base):
    witness = Witness()


Lost.witness.owner = Lost
del Lost
gc.collect()
print(saved, Base.__subclasses__())
Base.added = 1
print(saved.added)

text = sys.intern("not a name " + str(1))
twin = "not a name " + str(1)
print(sys.getrefcount(text), sys.getrefcount(twin))
