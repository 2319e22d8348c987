nan = float("nan")
print(nan == nan, nan in [nan], float("nan") in [nan])
