slot_wrapper = type(object.__init__)
others = [
    name
    for name, value in sorted(vars(object).items())
    if type(value) is not slot_wrapper and name != "__new__"
]
print(len(others), "of", len(dir(object)), "have no slot:")
print(*others[:5])
print(*others[5:])
