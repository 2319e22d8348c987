names = []
try:
    names.append = print
except AttributeError as error:
    print("AttributeError:", error)


class Noisy(list):
    def append(self, item):
        print("adding", item)


Noisy().append("Ada")
