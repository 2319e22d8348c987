class Team:
    size = 0
    names = []

    def join(self, name):
        self.size += 1
        self.names += [name]


red, blue = Team(), Team()
red.join("Ada")
print(blue.size, blue.names)
print(list(vars(red)))
