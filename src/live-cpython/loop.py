class Window:
    def __init__(self):
        self.on_quit = lambda: self.close()

    def close(self):
        pass


Window()
print("done with it")
