class Watched:
    def __getattribute__(self, name):
        print("looking for", name)
        return object.__getattribute__(self, name)

    def __len__(self):
        return 3


box = Watched()
print(len(box))
print(box.__len__())
