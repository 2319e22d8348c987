class Guard:
    def __get__(self, instance, owner):
        return "guarded"

    def __delete__(self, instance):
        pass


class Room:
    door = Guard()


room = Room()
room.__dict__["door"] = "open"
print(room.door)
try:
    room.door = "open"
except AttributeError as error:
    print("AttributeError:", error)
