sizes, limit = [1, 5, 7, 9], 3
large = (size for size in sizes if size > limit)
print(next(large))
sizes.append(12)
sizes, limit = [100], 8
print(list(large))
print(9 in large)
