print(True + True)
print(True & True)
print(True & 1)
print(+True)
