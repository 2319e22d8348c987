class Animal:
    sound = "grunt"


class Dog(Animal):
    pass


def listen(animal):
    return animal.sound


rex, heard = Dog(), []
for i in range(6):
    if i == 4:
        Animal.sound = "woof"
    heard.append(listen(rex))
print(heard[3:])
