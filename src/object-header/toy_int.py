class Int:
    def __init__(self, value):
        self.value = value

    def add(self, other):
        return Int(self.value + other.value)

    def multiply(self, other):
        return Int(self.value * other.value)

    def equals(self, other):
        return self.value == other.value


six, seven = Int(6), Int(7)
print(six.add(seven).value, six.multiply(seven).value)
