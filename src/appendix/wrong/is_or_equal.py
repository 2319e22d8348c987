for text in ("256", "257"):
    a, b = int(text), int(text)
    print(text, a == b, a is b)
