class Noisy:
    def __init__(self, number):
        self.number = number
        print("made", number)

    def __del__(self):
        print("freed", self.number)


thing = Noisy(1)
thing = Noisy(2)
thing = None
print("end")
