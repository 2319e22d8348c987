print(int.__add__)
print(type((5).__add__))
print((5).__sub__(1), (5).__rsub__(1), (5).__add__(2.5))
