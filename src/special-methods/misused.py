attempts = [
    lambda: int.__neg__("five"),
    lambda: (5).__neg__(1),
    lambda: (5).__add__(value=1),
]
for attempt in attempts:
    try:
        attempt()
    except TypeError as error:
        print(error)
