class Noisy:
    def __del__(self):
        print("freed")


thing = Noisy()
box = [thing]
del thing
print("the name is gone")
box.clear()
print("the list is empty")
