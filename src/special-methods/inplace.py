class Forgetful:
    def __iadd__(self, other):
        self.last = other


total = Forgetful()
total += 1
print(total)
