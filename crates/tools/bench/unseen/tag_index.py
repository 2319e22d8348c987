"""Keep an inverted index of tags in dictionaries and sets, and query it."""

ROUNDS = 170000


def main():
    names = [f"tag{i}" for i in range(401)]
    index, docs, pairs = {}, {}, {}
    hits = 0
    for doc in range(ROUNDS):
        tags = [names[(doc * k + k * k) % 401] for k in (3, 7, 19, 44)]
        docs[doc] = set(tags)
        for tag in tags:
            index.setdefault(tag, set()).add(doc)
        key = tags[0], tags[doc % 4]
        pairs[key] = pairs.get(key, 0) + 1
        for tag in docs.pop(doc - 2000, ()):
            index[tag].discard(doc - 2000)
        hits += len(index[tags[0]] & index[tags[1]])
        hits += len(index[tags[2]] - index[tags[3]])
    print(hits, len(pairs), max(pairs.values()))


main()
