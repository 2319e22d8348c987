N = 200_000

floats = [n + 0.5 for n in range(N)]
print(len(floats))
