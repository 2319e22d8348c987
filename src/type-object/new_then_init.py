class Guest:
    def __init__(self, *args):
        print("init, given", len(args))


class Nobody(Guest):
    def __new__(cls, *args):
        return None


print(type(Guest(None, None)).__name__)
print(type(Nobody(None, None)).__name__)
