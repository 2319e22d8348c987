class Person:
    @property
    def name(self):
        return "Ada".uper()

    def __getattr__(self, wanted):
        if wanted == "title":
            return "Countess"
        return object.__getattribute__(self, wanted)


ada = Person()
for wanted in "title", "name", "age":
    try:
        print(getattr(ada, wanted))
    except AttributeError as error:
        print(error)
