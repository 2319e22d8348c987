def size(text):
    return len(text)


for _ in range(10):
    size("four")
len = str.upper
first = size("four")
del globals()["len"]
print(first, size("four"))
