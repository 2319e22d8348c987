"""Descriptors that validate, attributes by name, and exceptions of our own."""


class Invalid(ValueError):
    def __init__(self, name, value):
        super().__init__(f"{name} cannot be {value!r}")
        self.name = name


class Field:
    def __init__(self, kind, least):
        self.kind, self.least = kind, least

    def __set_name__(self, owner, name):
        self.name, self.hidden = name, "_" + name

    def __get__(self, instance, owner=None):
        return self if instance is None else getattr(instance, self.hidden)

    def __set__(self, instance, value):
        if not isinstance(value, self.kind) or value < self.least:
            raise Invalid(self.name, value)
        setattr(instance, self.hidden, value)


class Record:
    def __init__(self, **values):
        for name, value in values.items():
            setattr(self, name, value)

    def __getattr__(self, name):
        if name.startswith("has_"):
            return name[4:] in self.__dict__
        raise AttributeError(name)


class Person(Record):
    name = Field(str, "a")
    age = Field(int, 0)
    height = Field((int, float), 1)


def main():
    total = 0
    for turn in range(150_000):
        try:
            person = Person(name="kim", age=turn % 50 - 4, height=1.5)
        except Invalid as error:
            total += len(str(error)) + len(error.name)
        else:
            person.age += 1
            total += person.age + person.has_pet + hasattr(person, "pet")
    print(total)


main()
