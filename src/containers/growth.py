items, rooms = [], []
for _ in range(100):
    items.append(None)
    room = (items.__sizeof__() - 40) // 8
    if room not in rooms:
        rooms.append(room)
print(rooms)
