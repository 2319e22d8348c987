import sys


def count(thing):
    return sys.getrefcount(thing)


def main():
    thing = object()
    print(sys.getrefcount(thing), count(thing))
    box = [thing]
    print(sys.getrefcount(thing), count(box[0]))


main()
