class Polite:
    def __get__(self, instance, owner):
        return "descriptor"


class Firm(Polite):
    def __set__(self, instance, value):
        print("asked to store", value)


class Box:
    polite = Polite()
    firm = Firm()


box = Box()
print(box.polite, box.firm)
box.polite = "instance"
box.firm = "instance"
box.__dict__["firm"] = "instance"
print(box.polite, box.firm)
