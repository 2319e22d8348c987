for value in (3, "3"):
    print(type(value).__name__, str(value))
