class Base:
    def __lt__(self, other):
        return "lt"

    def __gt__(self, other):
        return "gt"


class Heir(Base):
    pass


print(Base() < Base(), Base() < Heir(), 1 < Base())
try:
    print(Base() <= Base())
except TypeError as error:
    print(error)
