letters = ["a", "b"]
reader = iter(letters)
next(reader)
letters.insert(0, "z")
try:
    print([letter for letter in reader])
except RuntimeError:
    print("RuntimeError")
