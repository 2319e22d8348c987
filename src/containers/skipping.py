items = [10, 20, 30, 40]
for item in items:
    print(item)
    del items[0]
print(items)
