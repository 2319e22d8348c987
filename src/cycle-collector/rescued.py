import gc

nest = []


class Phoenix:
    def __del__(self):
        print("rising")
        nest.append(self)


gc.collect()
bird = Phoenix()
bird.flock = [bird]
del bird
print(gc.collect(), len(nest[0].flock))
nest.clear()
print(gc.collect())
