import gc


class Collar:
    def __del__(self):
        print("the collar is freed")


class Dog:
    collar = Collar()


del Dog
print("the name has gone")
gc.collect()
