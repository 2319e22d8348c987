names = ["Ada", "Alan", "Grace"]
try:
    names[len(names) / 2]
except TypeError as error:
    print("TypeError:", error)

print(names[len(names) // 2])
