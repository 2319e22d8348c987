for row, empty in [([1, 2], []), ((1, 2), ())]:
    print(type(row).__name__, row + empty is row, row * 1 is row)
