class Early:
    def __eq__(self, other):
        return True


class Late:
    pass


Late.__eq__ = lambda self, other: True

print(Early.__hash__, Early() != Early())
print(Late() == Late(), len({Late(): 1, Late(): 2}))
