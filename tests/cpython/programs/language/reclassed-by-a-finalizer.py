import gc


class A:
    pass


class B:
    pass


class C:
    pass


class Meddle:
    def __del__(self):
        victim.__class__ = C
        victim.late = 1


for n in range(1, 8):
    victim = A()
    victim.x = 1.5
    gc.collect()
    m = Meddle()
    m.me = m
    del m
    gc.set_threshold(n)
    victim.__class__ = B
    gc.set_threshold(2000)
    gc.collect()
    print(sorted(vars(victim)))
