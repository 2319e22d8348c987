class Meddler:
    def __hash__(self):
        return 1

    def __eq__(self, other):
        table.clear()
        return True


table = {Meddler(): "value"}
print(Meddler() in table, table)
