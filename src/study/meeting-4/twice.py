def make():
    class Ticket:
        print("in the body")

    return Ticket


First, Second = make(), make()
print(First.__name__ == Second.__name__, First == Second)
print(isinstance(First(), Second))
