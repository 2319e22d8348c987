N = 50_000

records = [{"x": n, "y": None} for n in range(N)]
print(len(records))
