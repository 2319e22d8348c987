class Person:
    @property
    def name(self):
        return "Ada".uper()

    def __getattr__(self, wanted):
        if wanted == "title":
            return "Countess"
        raise AttributeError(f"a Person has no {wanted}")


ada = Person()
print(ada.title)
try:
    ada.name
except AttributeError as error:
    print(error)
