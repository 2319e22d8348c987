import gc


class File:
    def __del__(self):
        print("closed")


gc.disable()
job = {"log": File()}
job["retry"] = job
del job
print("job done")
gc.collect()
print("collected")
