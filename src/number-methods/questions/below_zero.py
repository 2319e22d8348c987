n = -1
print(n // 10, n % 10, int(n / 10))
