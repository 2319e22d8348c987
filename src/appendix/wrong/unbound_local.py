total = 0


def add(n):
    total += n


try:
    add(5)
except UnboundLocalError as error:
    print("UnboundLocalError:", error)


def add(n):
    global total
    total += n


add(5)
print(total)
