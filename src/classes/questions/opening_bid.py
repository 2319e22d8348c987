class Meta(type):
    pass


class Model(metaclass=Meta):
    pass


try:

    class User(Model, metaclass=type):
        pass

    print(type(User).__name__)
except TypeError:
    print("TypeError")
