def make():
    def add(item, basket=[]):
        basket.append(item)
        return len(basket)

    return add


first, second = make(), make()
print(first("eggs"), first("spam"), second("ham"))
