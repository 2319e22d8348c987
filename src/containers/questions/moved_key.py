class Seat:
    def __hash__(self):
        return self.number


seat = Seat()
seat.number = 1
taken = {seat: "Ada"}
seat.number = 2
print(seat in taken, seat in list(taken))
