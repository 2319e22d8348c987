class Upper(dict):
    def __setitem__(self, key, value):
        super().__setitem__(key.upper(), value)


names = Upper(a=1)
names.update(b=2)
names["c"] = 3
print(names)
