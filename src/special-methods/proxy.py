class Proxy:
    def __getattr__(self, name):
        return getattr([1, 2, 3], name)


print(Proxy().__len__())
try:
    len(Proxy())
except TypeError as error:
    print(error)
