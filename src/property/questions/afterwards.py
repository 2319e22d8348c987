class Door:
    @property
    def state(self):
        return "shut"


old = Door.state
new = Door.state.setter(print)
print(new is old, new.fget is old.fget, Door.state.fset is print)
