first = second = []
first.append(1)
first = "text"
print(type(first).__name__, type(second).__name__, second)
