def attempt(action):
    try:
        print(ascii(action()))
    except Exception as error:
        print(type(error).__name__, error)



data = bytearray(range(10))
steps = [
    lambda: data.append(10),
    lambda: data.extend(data),
    lambda: data.__delitem__(slice(3)),
    lambda: data.__delitem__(slice(None, None, -2)),
    lambda: data.__setitem__(slice(1, 2), [65, 66, 67]),
    lambda: data.__setitem__(slice(None, None, 4), bytes(2)),
    lambda: data.__setitem__(slice(2), 5),
    lambda: data.__setitem__(-1, 256),
    lambda: data.insert(-99, 1),
    lambda: data.pop(0),
    lambda: data.remove(66),
    lambda: data.remove(66),
    lambda: data.reverse(),
    lambda: data.resize(2),
    lambda: data.__imul__(3),
    lambda: data.extend("text"),
    lambda: data.__reduce_ex__(2),
]
for step in steps:
    attempt(step)
    print("   ", data.hex(), data.__alloc__())

reader = iter(data)
print(type(reader).__name__, next(reader), reader.__length_hint__())
data.clear()
print(list(reader), reader.__length_hint__())

queue = bytearray(200_000)
while queue:
    del queue[:2]
print(queue)

data = bytearray(range(4))
view = memoryview(data).cast("H")
data[0] = 9
print(view.tolist(), len(view), view.nbytes, view.readonly, view.obj is data)
attempt(lambda: data.append(1))
del view
data.append(1)
attempt(lambda: memoryview(data).cast("I"))
