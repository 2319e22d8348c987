class Hour(int):
    def __add__(self, other):
        return (int(self) + int(other)) % 12

    __radd__ = __add__


print(Hour(5) + 10)
print(10 + Hour(5))
print(10.0 + Hour(5))
