class computed:
    def __init__(self, getter):
        self.getter = getter

    def __get__(self, instance, owner):
        return self.getter(instance)


class Person:
    @computed
    def name(self):
        return "Ada"


ada = Person()
print(ada.name)
ada.name = 1815
print(ada.name, vars(ada))
