class Field:
    name = None

    def __set_name__(self, cls, name):
        self.name = name


class Dog:
    age = Field()


Dog.weight = Field()
print(Dog.age.name, Dog.weight.name)
Dog.weight.__set_name__(Dog, "weight")
print(Dog.weight.name)
