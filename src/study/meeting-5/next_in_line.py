class Store:
    def save(self):
        return ["store"]


class Logged(Store):
    def save(self):
        return ["log"] + super().save()


class Checked(Store):
    def save(self):
        return ["check"] + super().save()


class Both(Logged, Checked):
    pass


print(Logged().save())
print(Logged.save(Both()))
