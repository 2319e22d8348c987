class End:
    def __del__(self):
        print("the far end is freed")


chain = End()
for _ in range(1_000_000):
    chain = [chain]
del chain
print("still running")
