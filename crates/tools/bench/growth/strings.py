N = 200_000

words = [f"word{n}" for n in range(N)]
print(len(words))
