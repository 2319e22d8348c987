import sys


class Connection:
    def __init__(self, port):
        self.port = int(port)

    def __del__(self):
        print("closing", self.port)


sys.unraisablehook = lambda report: print("ignored:", report.exc_value)
try:
    Connection("eighty")
except ValueError:
    print("no connection")
