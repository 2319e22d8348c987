print(type(None))
print(type(type(None)))
print(type(type(type(None))))

print(isinstance(type, object), isinstance(object, type))
print(issubclass(type, object), issubclass(object, type))
