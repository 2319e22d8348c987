big = 10**400
try:
    big * 0.5
except OverflowError as error:
    print("OverflowError:", error)

print(big // 2 == 5 * 10**399)
