try:
    int("five")
except ValueError as problem:
    kept = problem

try:
    print(problem)
except NameError as error:
    print("NameError:", error)

print(kept)
