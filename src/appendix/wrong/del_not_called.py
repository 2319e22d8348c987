import gc


class Dog:
    def __del__(self):
        print("finalized")


dog = Dog()
dog.friend = dog
del dog
print("deleted")
gc.collect()
