for kind in (tuple, int, bool, type, list, str, dict, float):
    print(f"{kind.__name__:6}{kind.__basicsize__:4} + {kind.__itemsize__} per item")
