class Plain:
    pass


IS_ABSTRACT = 1 << 20
print(bool(Plain.__flags__ & IS_ABSTRACT))
Plain.__abstractmethods__ = {"fly"}
print(bool(Plain.__flags__ & IS_ABSTRACT))
try:
    Plain()
except TypeError as error:
    print(error)
