class Card:
    def __init__(self, rank):
        self.rank = rank


cards = [Card(9), Card(2)]
try:
    cards.sort()
except TypeError as error:
    print("TypeError:", error)

cards.sort(key=lambda card: card.rank)
print([card.rank for card in cards])
