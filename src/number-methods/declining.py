print(int.__sub__(1, 2.5))
print(float.__rsub__(2.5, 1))
print(1 - 2.5)
