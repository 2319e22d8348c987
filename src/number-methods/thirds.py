n = 2**53 + 1
print(n / 3)
print(n / 3.0)
