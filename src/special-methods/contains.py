class Shelf:
    def __contains__(self, title):
        return "third from the left"


print(Shelf().__contains__("Emma"))
print("Emma" in Shelf(), "Emma" not in Shelf())
