half = int("100")
a, b = half + half, int("200")
print(a is b, a + a is b + b)
