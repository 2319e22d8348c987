print(isinstance(True, int), isinstance(bool, int))
print(issubclass(bool, int), issubclass(bool, type))
print(isinstance(bool, type), isinstance(True, type))
