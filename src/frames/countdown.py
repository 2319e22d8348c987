def countdown(n):
    while n:
        yield n
        n -= 1


rocket = countdown(3)
print(next(rocket), next(rocket))
print(rocket.gi_frame.f_locals["n"])
print(list(rocket), list(rocket), rocket.gi_frame)
