infinity = 1e308 * 10
nan = infinity - infinity
print(nan < 1, nan >= 1, nan == nan, nan != nan)
