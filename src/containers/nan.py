nan = float("nan")
print(nan == nan)
print([nan] == [nan])
print([nan] == [float("nan")])
