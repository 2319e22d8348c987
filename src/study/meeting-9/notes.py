def note(word, words=[], text=""):
    words += [word]
    text += word
    return words, text


note("a")
print(note("b"))
print(note.__defaults__)
