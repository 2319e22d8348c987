evens = (n for n in range(10) if n % 2 == 0)
try:
    len(evens)
except TypeError as error:
    print("TypeError:", error)

print(len(list(evens)))
