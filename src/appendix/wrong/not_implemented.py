class Metres:
    def __eq__(self, other):
        return NotImplemented


try:
    not Metres().__eq__(1)
except TypeError as error:
    print("TypeError:", error)

print(Metres() != 1)
