class Tally:
    def __iadd__(self, other):
        return "in place"

    def __radd__(self, other):
        return "reflected"


total = start = 10
total += Tally()
print(total, start)
