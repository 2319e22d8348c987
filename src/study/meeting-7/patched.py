class Queue:
    def __len__(self):
        return 0


queue = Queue()
queue.__len__ = lambda: 5
print(len(queue), queue.__len__(), "busy" if queue else "idle")
Queue.__len__ = lambda self: 2
print(len(queue), queue.__len__(), "busy" if queue else "idle")
