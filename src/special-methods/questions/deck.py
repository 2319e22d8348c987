class Meta(type):
    def __len__(cls):
        return 4


class Deck(metaclass=Meta):
    def __len__(self):
        return 52


print(len(Deck), len(Deck()), Deck.__len__(None))
