def make(word):
    def say():
        return word

    word = word.upper()
    return say


woof, yap = make("woof"), make("yap")
print(woof(), yap())
