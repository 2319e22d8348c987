far = 10**30
for attempt in (lambda: [1, 2][far], lambda: [1, 2] * far):
    try:
        attempt()
    except Exception as error:
        print(type(error).__name__, error)
