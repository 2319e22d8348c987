# Every way of calling super, right and wrong.
def t(f, *args, **kwargs):
    try:
        print(repr(f(*args, **kwargs)))
    except BaseException as e:
        print(type(e).__name__, e)


class A:
    def f(self):
        return "A"

    @classmethod
    def c(cls):
        return cls.__name__


class B(A):
    def comp(self):
        return [super().f() for _ in "a"]

    def nested(self):
        return (lambda: super().f())()

    def nested2(self):
        return (lambda s: super().f())(self)

    def star(*a):
        return super().f()

    def alias(self):
        s = super
        return s().f()

    def rebind(self):
        self = 1
        return super().f()

    def gone(self):
        del self
        return super()

    def cl(self):
        return __class__

    def cell(self):
        (lambda: self)
        return super().f()

    @staticmethod
    def st():
        return super()

    def miss(self):
        return super().zz

    def setit(self):
        super().x = 1

    def sub(self):
        return super()[0]


b = B()
for n in "comp nested nested2 star rebind gone cl cell st miss setit sub alias".split():
    t(getattr(b, n))


def out(self):
    return super().f()


t(out, b)
t(lambda: super())
t(lambda: super(B, B).f(b))
t(lambda: super(B, B).c())
t(lambda: super(1, 2))
t(lambda: super(B, A()))
