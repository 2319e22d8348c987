def add(item, basket=[]):
    basket.append(item)
    return basket


print(add("eggs"))
print(add("spam"))
print(add.__defaults__)
