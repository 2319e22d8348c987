pair = (None, 10**100)
print(pair.__sizeof__())
