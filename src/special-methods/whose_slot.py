class Loud(int):
    def __neg__(self):
        print("negating")
        return int.__neg__(self)


print(-Loud(5))
print(repr(True), int.__repr__(True))
