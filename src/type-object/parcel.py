class Parcel:
    __slots__ = ("contents",)

    def __init__(self, contents):
        self.contents = contents

    def __repr__(self):
        return f"Parcel({self.contents!r})"


print(Parcel.__basicsize__, Parcel(Parcel(type)))
