Impostor = type("float", (), {})
Metres = type("Metres", (float,), {})
for cls in Impostor, Metres:
    print(cls.__name__, cls.__base__ is float, cls.__basicsize__)
