print(type(True).__base__)
print(type(bool).__base__)
print(type(bool.__base__))
print(type(object).__base__.__base__)
