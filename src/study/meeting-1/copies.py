import sys

item = object()
before = sys.getrefcount(item)
box = [item, item]
print(sys.getrefcount(item) - before)
crate = [box, box, box]
print(sys.getrefcount(item) - before)
copy = box[:]
print(sys.getrefcount(item) - before)
del box
print(sys.getrefcount(item) - before)
