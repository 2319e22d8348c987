for kind in (tuple, bytes, int, bool, type, list, str, dict, set, float):
    print(f"{kind.__name__:6}{kind.__basicsize__:4} + {kind.__itemsize__} per item")
