table = {-1: "a"}
table[-2] = "b"
table[-1.0] = "c"
print(hash(-1) == hash(-2) == hash(-1.0), table)
