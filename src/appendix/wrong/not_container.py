found = None
try:
    "Ada" in found
except TypeError as error:
    print("TypeError:", error)

print("Ada" in (found or []))
