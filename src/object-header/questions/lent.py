class Noisy:
    def __del__(self):
        print("freed")


def use(thing):
    del thing
    print("used")


kept = Noisy()
use(kept)
kept = None
print("end")
