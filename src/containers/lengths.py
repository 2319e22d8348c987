class Chatty:
    def __eq__(self, other):
        print("asked")
        return True


print("lists:", [Chatty()] == [1, 2])
print("tuples:", (Chatty(),) == (1, 2))
