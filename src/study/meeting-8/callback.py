import gc


class Window:
    def close(self):
        pass

    def __del__(self):
        print("freed", self.name)


a, b = Window(), Window()
a.name, b.name = "a", "b"
a.on_quit = a.close
b.on_quit = Window.close
del a, b
print("collecting")
gc.collect()
