# print() takes any object with a write method, and calls it once for each piece.
class Log(list):
    write = list.append
    def flush(self):
        self.append("flushed")
log = Log()
print(1, "two", file=log)
print(3, 4, sep="", end="", file=log, flush=True)
print(log)
try:
    print("lost", file=[])
except AttributeError as e:
    print(e)
