N = 200_000

pairs = [(n, None) for n in range(N)]
print(len(pairs))
