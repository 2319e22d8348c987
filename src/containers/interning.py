import sys

a, b = "".join(["na", "me"]), "".join(["n", "ame"])
print(a == b, a is b, sys.intern(a) is sys.intern(b))
