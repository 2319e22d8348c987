class Queue:
    def __len__(self):
        return 0


queue = Queue()
print(bool(queue), queue is not None)
