import gc


class Window:
    def close(self):
        pass

    def __del__(self):
        print("freed")


callbacks = [Window().close]
gc.collect()
print("collected")
callbacks.clear()
