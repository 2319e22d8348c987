import gc

nest = []


class Phoenix:
    def __del__(self):
        print("rising")
        nest.append(self)


Phoenix()
print(len(nest), gc.is_finalized(nest[0]))
nest.clear()
print(len(nest))
