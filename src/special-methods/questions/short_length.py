class Word:
    def __len__(self):
        return 2

    def __getitem__(self, i):
        return "duck"[i]


word = Word()
print([letter for letter in word], word[-1])
