Stack = type("Stack", (list,), {})
Queue = type("Queue", (list,), {})
Table = type("Table", (dict,), {})
for bases in (Stack, Queue), (Stack, Table):
    try:
        print(type("Both", bases, {}).__base__.__name__)
    except TypeError:
        print("TypeError")
