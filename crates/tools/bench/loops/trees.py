"""Graphs of small objects."""


class Node:
    def __init__(self, key):
        self.key = key
        self.left = None
        self.right = None


def insert(root, key):
    node = root
    while True:
        if key < node.key:
            if node.left is None:
                node.left = Node(key)
                return
            node = node.left
        else:
            if node.right is None:
                node.right = Node(key)
                return
            node = node.right


def height(node):
    if node is None:
        return 0
    return 1 + max(height(node.left), height(node.right))


def main():
    seed = 1
    for _ in range(20):
        root = Node(1 << 19)
        for _ in range(10_000):
            seed = (seed * 1103515245 + 12345) % 2147483648
            insert(root, seed >> 11)
        print(height(root))


main()
