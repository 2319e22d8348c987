class Data:
    def __del__(self):
        print("the data is freed")


def parse():
    data = Data()
    raise ValueError("bad header")


errors = []
try:
    parse()
except ValueError as e:
    errors.append(e)

print("failed:", errors[0])
errors.clear()
print("done")
