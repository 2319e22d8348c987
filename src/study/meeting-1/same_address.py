print(float("1.5") is float("2.5"))
print(id(float("1.5")) == id(float("2.5")))

kept = float("1.5")
print(id(kept) == id(float("2.5")))
