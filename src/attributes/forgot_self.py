class Counter:
    def plus(step):
        return step + 1


try:
    Counter().plus(1)
except TypeError as error:
    print(error)
