import gc
from functools import cache


class Document:
    def __init__(self, text):
        self.text = text

    @cache
    def count(self, word):
        return self.text.split().count(word)

    def __del__(self):
        print("freed")


draft = Document("to be or not to be")
print(draft.count("be"))
del draft
gc.collect()
print("collected")
Document.count.cache_clear()
print("cleared")
