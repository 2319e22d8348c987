wrapper = type(int.__add__)
print(sum(type(value) is wrapper for value in vars(object).values()))
print(len(dir(object)))
for name in ["__len__", "append", "__reversed__"]:
    print(name, type(vars(list)[name]).__name__)
