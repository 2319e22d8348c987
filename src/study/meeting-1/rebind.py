class Lock:
    def __init__(self, name):
        self.name = name
        print("take", name)

    def __del__(self):
        print("release", self.name)


lock = Lock("first")
lock = Lock("second")
lock = None
