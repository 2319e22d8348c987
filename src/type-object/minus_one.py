print(hash(1), hash(0), hash(-1), hash(-2))
