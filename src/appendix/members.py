print(type(vars(complex)["real"]).__name__)
print((1 + 2j).real, (3 + 4j).real)
