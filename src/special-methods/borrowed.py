class Impostor:
    __neg__ = int.__neg__


class Contrary(int):
    __pos__ = int.__neg__


print(+Contrary(5))
try:
    -Impostor()
except TypeError as error:
    print(error)
