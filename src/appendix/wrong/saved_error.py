class Data:
    def __del__(self):
        print("the data is freed")


def parse():
    data = Data()
    raise ValueError("bad header")


try:
    parse()
except ValueError as error:
    failures = [error]

print("the failure is recorded")
failures = [str(error) for error in failures]
print(failures)
