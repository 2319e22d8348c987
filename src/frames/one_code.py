def make():
    def area(width, height):
        result = width * height
        return result

    return area


first, second = make(), make()
print(first is second, first.__code__ is second.__code__)
print(first.__code__.co_varnames, first.__code__.co_argcount)
