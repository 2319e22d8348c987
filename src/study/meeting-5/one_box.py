class Stored:
    def __get__(self, instance, owner):
        return self.value

    def __set__(self, instance, value):
        self.value = value


class Room:
    width = Stored()


hall, study = Room(), Room()
hall.width = 9
study.width = 3
vars(hall)["width"] = 12
print(hall.width, study.width)
