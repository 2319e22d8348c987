for n in 2**29, -(2**30), 2**60:
    print(n.__sizeof__())
