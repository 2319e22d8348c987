class File:
    def __del__(self):
        print("closing")


file = File()
file.__del__()
print("called")
del file
print("deleted")
