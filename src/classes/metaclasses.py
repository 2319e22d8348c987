class Meta(type):
    pass


class Model(metaclass=Meta):
    pass


class User(dict, Model):
    pass


print(type(User), User.__base__)
