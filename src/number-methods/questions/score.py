class Score(int):
    pass


score = best = Score(10)
score += 1
print(type(score).__name__, score, best)
