for text in ("256", "257"):
    a, b = int(text), int(text)
    print(text, "equal" if a == b else "unequal", "same" if a is b else "distinct")
