age = 36
try:
    "age " + age
except TypeError as error:
    print("TypeError:", error)

print(f"age {age}")
