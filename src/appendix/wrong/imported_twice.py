import array
import sys

numbers = array.array("i", [1, 2])
del sys.modules["array"]
array = __import__("array")
print(type(numbers), isinstance(numbers, array.array))
