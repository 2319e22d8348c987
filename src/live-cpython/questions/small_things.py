print(*[thing.__sizeof__() for thing in (None, 1.0, 1, True)])
