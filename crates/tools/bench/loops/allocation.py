class Node:
    def __init__(self, value, rest):
        self.value = value
        self.rest = rest


def main():
    total = 0
    for _ in range(1000):
        chain = None
        for n in range(1000):
            chain = Node((n, [n, n + 0.5]), chain)
        total += chain.value[0]
    print(total)


main()
