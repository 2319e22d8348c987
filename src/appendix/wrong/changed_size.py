stock = {"apples": 0, "pears": 2, "plums": 0}
try:
    for name in stock:
        if stock[name] == 0:
            del stock[name]
except RuntimeError as error:
    print("RuntimeError:", error)

for name in list(stock):
    if stock[name] == 0:
        del stock[name]
print(stock)
