class Lamp:
    @property
    def state(self):
        return "on"

    @state.deleter
    def state(self):
        print("deleter")


lamp = Lamp()
del lamp.state
print(hasattr(lamp, "state"), hasattr(Lamp, "state"))
