def attempt(meddle):
    items = [2, 1]
    try:
        items.sort(key=lambda n: (meddle(items), n)[1])
    except ValueError as error:
        print(error, end=": ")
    items.append(3)
    print(items)


attempt(lambda items: (items.append(1), items.clear()))
attempt(lambda items: (items.append(1), items.pop()))
attempt(lambda items: items.clear())
attempt(lambda items: items.reverse())
attempt(lambda items: items.extend([]))
attempt(lambda items: items.sort())
attempt(len)
