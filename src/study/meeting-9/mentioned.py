class Data(str):
    def __del__(self):
        print("freed", self)


def make(verbose):
    rows, log = Data("rows"), Data("log")

    def count():
        return len(rows)

    def report():
        if verbose:
            print(log)

    return report


report = make(verbose=False)
print("made")
del report
print("done")
