class Document:
    def __init__(self, text):
        self.text = text
        self._counts = {}

    def count(self, word):
        if word not in self._counts:
            print("counting")
            self._counts[word] = self.text.split().count(word)
        return self._counts[word]

    def __del__(self):
        print("freed")


draft = Document("to be or not to be")
print(draft.count("be"), draft.count("be"))
del draft
print("deleted")
