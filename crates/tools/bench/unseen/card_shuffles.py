"""Cut, riffle and partly sort a deck with slices and swaps."""

ROUNDS = 200000


def riffle(deck):
    half = len(deck) // 2
    deck[::2], deck[1::2] = deck[half:], deck[:half]


def main():
    deck = list(range(104))
    check = 0
    for turn in range(ROUNDS):
        cut = turn * 31 % 103 + 1
        deck = deck[cut:] + deck[:cut]
        riffle(deck)
        deck[10:40] = deck[10:40][::-1]
        for i in range(turn % 2, 103, 2):
            if deck[i] > deck[i + 1]:
                deck[i], deck[i + 1] = deck[i + 1], deck[i]
        check = (check * 7 + deck[17]) % 1000003
    print(check)


main()
