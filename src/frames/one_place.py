variables = {}


def factorial(n):
    variables["n"] = n
    if variables["n"] == 0:
        return 1
    return factorial(variables["n"] - 1) * variables["n"]


print(factorial(4))
