class Registered(type):
    pass


class Checked(type):
    pass


Plugin = Registered("Plugin", (), {})
Model = Checked("Model", (), {})
try:

    class Both(Plugin, Model):
        pass
except TypeError as error:
    print("TypeError:", error)


class Combined(Registered, Checked):
    pass


class Both(Plugin, Model, metaclass=Combined):
    pass


print(type(Both).__name__)
