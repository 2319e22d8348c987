class Two:
    def __int__(self):
        return 2


for convert in int, float, hex:
    try:
        print(convert(Two()))
    except TypeError:
        print("TypeError")
