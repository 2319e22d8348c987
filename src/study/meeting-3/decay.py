class Age(int):
    def __repr__(self):
        return f"{int(self)} years"


age = Age(36)
print(age, [age + 0])
age += 1
print(age, type(age).__name__)
