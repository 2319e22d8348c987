class Node:
    pass


class Nosy:
    def __del__(self):
        print("the dying object sees", node.next)


node = Node()
node.next = Nosy()
node.next = "the new value"
