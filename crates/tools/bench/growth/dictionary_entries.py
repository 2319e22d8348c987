N = 100_000

table = {n: None for n in range(N)}
print(sum(1 for n in range(N) if n in table))
