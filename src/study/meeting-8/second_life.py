import gc

pool = []


class Connection:
    def __del__(self):
        print("back to the pool")
        pool.append(self)


Connection()
print(len(pool))
connection = pool.pop()
del connection
gc.collect()
print(len(pool))
