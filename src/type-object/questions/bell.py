class Bell:
    def __repr__(self):
        return "a bell"

    def __call__(self):
        return "ring"


print(Bell)
print(Bell())
