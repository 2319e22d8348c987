# Changing and testing the case of a string.
def show(probe):
    try:
        print(repr(probe()))
    except Exception as error:
        print(type(error).__name__, error)


show(lambda: "aB c".swapcase())
show(lambda: "Ab Cd".istitle())
show(lambda: "12".isnumeric())
show(lambda: "a\n".isprintable())
show(lambda: "é".isalpha())
show(lambda: "élan".capitalize())
show(lambda: "ß".upper())
show(lambda: "they're".title())
show(lambda: "É".isupper())
show(lambda: "ab".center(5, "*"))
show(lambda: "-5".zfill(4))
show(lambda: "{a}".format_map({"a": 1}))
show(lambda: str(object=1))
show(lambda: "é".isspace())
