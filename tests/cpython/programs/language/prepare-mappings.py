# A class body can run in any mapping.
class NS(dict):
    def __missing__(s, k):
        if k.startswith("__"):
            raise KeyError(k)
        s[k] = len(s)
        return s[k]


class M(type):
    def __prepare__(n, b):
        return NS()


class E(metaclass=M):
    red
    green
    print


print(E.red, E.green, type(E.__dict__))


class Map:
    def __getitem__(s, k):
        raise KeyError(k)

    def __setitem__(s, k, v):
        print(k)


class M2(type):
    def __prepare__(n, b):
        return Map()


try:

    class F(metaclass=M2):
        a = 1
except TypeError as e:
    print(e)


class G:
    for i in range(2):
        locals()[f"v{i}"] = i
    vars()["w"] = v1


print(G.v1, G.w, G.i)
