def repeater(word):
    def repeat(times):
        return word * times

    return repeat


woof, yap = repeater("woof"), repeater("yap")
print(woof(2), yap(times=3), woof is yap)
try:
    woof()
except TypeError as error:
    print(error)
