class Click:
    pass


Click.__slots__ = ("button",)
late = Click()
late.colour = "red"
print(vars(late))

Again = type("Click", (), {"__slots__": ("button",)})
print(Again.button, hasattr(Again(), "__dict__"))
