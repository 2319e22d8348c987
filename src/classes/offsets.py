for base in object, list, tuple:
    Sub = type("Sub", (base,), {})
    print(base.__name__, base.__basicsize__, Sub.__basicsize__, Sub.__dictoffset__)
