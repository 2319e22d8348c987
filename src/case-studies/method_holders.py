import gc
from functools import cache


class Document:
    @cache
    def count(self, word):
        return 0


first, second = Document(), Document()
first.count("be")
second.count("be")
print(first.count.__func__ is second.count.__func__)
print(Document.count.cache_info())
for holder in gc.get_referrers(first):
    if type(holder) is tuple:
        print(holder == (first, "be"))
del holder
