def collect(item, into=[]):
    into.append(item)
    return into


print(collect(1), collect(2), collect.__defaults__)


def collect(item, into=None):
    into = [] if into is None else into
    into.append(item)
    return into


print(collect(1), collect(2))
