from array import array
from collections import deque
from datetime import date
from re import Pattern

HEAPTYPE = 1 << 9
for kind in int, list, date, array, deque, Pattern:
    print(f"{kind.__name__:8}", "heap" if kind.__flags__ & HEAPTYPE else "static")
