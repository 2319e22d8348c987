class Watcher:
    def __del__(self):
        print("I see", items)
        items.clear()


items = [Watcher(), "b"]
items[0] = "a"
print(items)
