names = ["Grace", "Ada"].sort()
try:
    names.append("Alan")
except AttributeError as error:
    print("AttributeError:", error)

names = sorted(["Grace", "Ada"])
names.append("Alan")
print(names)
