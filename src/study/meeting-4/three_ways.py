t = ([],)
t[0].extend([1])
try:
    t[0] += [2]
except TypeError:
    print("+= failed")
try:
    t[0] = t[0] + [3]
except TypeError:
    print("+ failed")
print(t)
