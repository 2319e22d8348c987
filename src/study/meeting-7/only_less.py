class Score:
    def __init__(self, n):
        self.n = n

    def __lt__(self, other):
        print(self.n, "<", other.n)
        return self.n < other.n


print(Score(1) > Score(2))
print(Score(1) == Score(1))
try:
    print(Score(1) <= Score(2))
except TypeError:
    print("no answer")
