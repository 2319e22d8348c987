# `dict` asks for `keys` twice. `**` takes any AttributeError to mean "not a mapping".
class Once(str):
    def __getattribute__(self, name):
        del Once.__getattribute__


class Broken:
    def keys(self):
        return ["a"]

    def __getitem__(self, key):
        raise AttributeError("from __getitem__")


for attempt in (
    lambda: dict(Once()),
    lambda: dict(Broken()),
    lambda: {**Broken()},
    lambda: dict(**Broken()),
):
    try:
        print(attempt())
    except Exception as error:
        print(repr(error))
