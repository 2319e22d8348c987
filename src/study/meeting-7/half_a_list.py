class Shelf:
    def __len__(self):
        return 2

    def __getitem__(self, i):
        return "abcd"[i]


shelf = Shelf()
print([letter for letter in shelf])
print("d" in shelf, shelf[-1])
print(list(reversed(shelf)))
