import gc


class Node:
    def __del__(self):
        print(self.name)


gc.disable()
head = Node()
head.name, head.next = "head", Node()
head.next.name = "tail"
del head
print("end")
