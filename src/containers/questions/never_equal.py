class Aloof:
    def __eq__(self, other):
        return False


one = Aloof()
print(one == one, one in [one], Aloof() in [one])
