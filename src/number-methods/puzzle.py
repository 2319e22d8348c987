print(1 + 2.5)
print(int.__add__(1, 2.5))

n = 2**53 + 1
x = n + 0.0
print(x - n)
print(x == n)
